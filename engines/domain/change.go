package domain

// Change is one move and all that follows from it, written together or not at all.
type Change struct {
	// Game is the game after the move. Revision 1 creates it; any other follows the one before.
	Game StoredGame
	// KeepsDue is whether the game stays open with a deadline no earlier than before, as after most
	// moves. The time at which it is looked at can then stay, which spares an index a write.
	KeepsDue bool
	// NewSeats is how many of the game's last seats the move added.
	NewSeats int
	// Renamed lists the older seats whose names the move changed.
	Renamed []int
	// ActiveKeys are taken by the game. One that another game has fails the change with an ActiveKeyError.
	ActiveKeys []ActiveKey
	// Once are keys that may be used only once. A second use fails the change with a UsageKeyError.
	Once []UsageKey
	// Quota decides whether the game is ranked: it is for the first league.RankedPerDay uses of the key.
	Quota *UsageKey
	// Challenge is one that the move makes, and Accepted one that it accepts.
	Challenge, Accepted *Challenge
	// Record is set by the move that ends a game with results.
	Record *Record
	// Card is the card that tells of the game, if the move changes what that shows.
	Card *CardUpdate
	// Settings are changes to Player's settings, where an empty value restores the default.
	Player   UserID
	Settings Settings
}

// Saved is what the database made of a Change.
type Saved struct {
	// Ranked is whether the game is.
	Ranked bool
	// Unaccepted counts the recent challenges like the change's own, that one included.
	Unaccepted int
}
