package setup

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
	"parlor/commands/text"
	"parlor/commands/view"
	"parlor/engines/domain"
)

var (
	wordsTitle   = text.New("setup.words_title", "Words")
	moreLabel    = text.New("setup.more_label", "More…")
	wordsSummary = text.New("setup.words_summary", "Words allowed: **{allowed}** · blocked: **{blocked}**")
	wordsHint    = text.New("setup.words_hint", "Both lists hold in this server only, in every language.")
	wordQuestion = text.New("setup.word_question", "A five-letter word")
	blockBegins  = text.New("setup.block_begins", "⏳ begins with the next word, {when}.")
	tooManyWords = text.New("setup.too_many_words", "A server can allow {most} words and block as many. Undo one in /setup first.")
	errNotAWord  = commands.Refuse(text.New("setup.not_a_word", "Type one word of five letters."))

	// listTexts are each list's heading, its explanation, and the labels that add a word and take one off.
	listTexts = map[string]struct{ heading, hint, add, undo text.Text }{
		allowOption: {
			text.New("setup.allowed_heading", "**Allowed** ({words} of {most})"),
			text.New("setup.allowed_hint", "Accepted as guesses, besides the dictionary's."),
			text.New("setup.allow_label", "Allow a word"),
			text.New("setup.undo_allow_label", "Stop allowing…"),
		},
		blockOption: {
			text.New("setup.blocked_heading", "**Blocked** ({words} of {most})"),
			text.New("setup.blocked_hint", "Not dealt, accepted or shown, from the next day on."),
			text.New("setup.block_label", "Block a word"),
			text.New("setup.undo_block_label", "Unblock…"),
		},
	}
)

// showWords lists the corrections as they are by now, with a menu to undo each kind.
func (c command) showWords(ctx context.Context, r *commands.Request) error {
	server, err := c.store.FindServer(ctx, r.ServerID)
	if err != nil {
		return err
	}
	v := view.For(r, true)
	allowed, blocked := byKind(server.Corrections)
	allowLines, allowMenu := drawList(v, allowOption, allowed)
	blockLines, blockMenu := drawList(v, blockOption, blocked)
	lines := slices.Concat(allowLines, []string{""}, blockLines, []string{"", commands.Small(v.Say(wordsHint))})
	add := func(option string) commands.Control {
		return commands.Button(v.Say(listTexts[option].add), commands.ID(name, askWordAction, option))
	}
	rows := slices.Concat(allowMenu, blockMenu, []commands.Row{{backButton(v), add(allowOption), add(blockOption)}})
	return r.Reply(commands.Privately(r, commands.Card(v.Say(wordsTitle), commands.Lines(lines...), commands.Blue, rows...)))
}

func drawList(v view.View, option string, list []domain.Correction) (lines []string, menu []commands.Row) {
	texts := listTexts[option]
	lines = []string{v.Say(texts.heading, len(list), mostWords), commands.Small(v.Say(texts.hint))}
	if list == nil {
		return lines, nil
	}
	var names, notes []string
	var choices []discordgo.SelectMenuOption
	for _, c := range list {
		word := strings.ToUpper(c.Word)
		choices = append(choices, discordgo.SelectMenuOption{Label: word, Value: c.Word})
		if c.BlockedFrom > v.Today() {
			word += "\u00a0⏳"
			notes = []string{commands.Small(v.Say(blockBegins, commands.Relative(v.Server.Calendar.End(v.Today()))))}
		}
		names = append(names, word)
	}
	return slices.Concat(lines, []string{strings.Join(names, ", ")}, notes),
		[]commands.Row{commands.Menu(v.Say(texts.undo), commands.ID(name, undoWordAction, option), choices)}
}

func askWord(_ context.Context, r *commands.Request) error {
	option, language := r.Args.Text(0), r.OwnLanguage()
	texts, known := listTexts[option]
	if !known {
		return commands.ErrOutdated
	}
	return r.Reply(commands.Reply{Mode: commands.ShowModal, Modal: commands.Modal{
		// A new id each time, or a client would show the last word again.
		ID:    commands.ID(name, wordAction, option, commands.Number(r.ID)),
		Title: texts.add.In(language), Label: wordQuestion.In(language), MaxLength: commands.MaxInput,
	}})
}

// wordsLines count the corrections for the panel, if there are any.
func wordsLines(v view.View) []string {
	if len(v.Server.Corrections) == 0 {
		return nil
	}
	allowed, blocked := byKind(v.Server.Corrections)
	return []string{v.Say(wordsSummary, len(allowed), len(blocked))}
}
