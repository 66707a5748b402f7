package league

// Streak counts wins in a row.
type Streak struct{ Current, Best int }
