package text

// Wordings are a language's texts as its file has them, by key. Unlike a language that Text.In has
// used, they stay in memory only while their caller keeps them.
type Wordings map[string]string

// Wordings reads the language's file anew.
func (l Language) Wordings() (Wordings, error) {
	messages, err := l.Messages()
	wordings := make(Wordings, len(messages))
	for _, m := range messages {
		wordings[m.ID] = m.Other
	}
	return wordings, err
}

// Of returns a text that has no arguments, or "" if it is not translated.
func (w Wordings) Of(t Text) string { return w[t.english.ID] }
