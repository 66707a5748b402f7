package app_test

import (
	"strings"
	"testing"
	"time"

	"parlor/commands"
	"parlor/engines/domain"
	"parlor/storage/storagetest"
)

// upgradedWorld starts on the database that release 0.1.0 left, a minute after it stopped.
// The ids and texts in this file are as that release sent them.
func upgradedWorld(t *testing.T) *world {
	w := newWorld(t)
	w.location = storagetest.FirstRelease(t, storagetest.Location(t))
	w.clock.Store(storagetest.FirstReleaseStopped.Add(time.Minute).UnixMilli())
	w.restart()
	w.pass(time.Second)
	return w
}

// oldMember returns one of that database's members, in the nth channel of its first server.
func (w *world) oldMember(name string, channel domain.ChannelID) member {
	const server = 576460752307617792
	m := w.member(name)
	m.ID = 800000000000000000 + map[string]domain.UserID{"Alice": 1, "Bob": 2, "Núria": 3, "Dan": 4, "Eve": 5, "Ferran": 6}[name]
	m.server, m.channel = server, server+1+channel
	return m
}

// oldBoard returns a message from before the upgrade, with one of its buttons, labelled "old".
func (w *world) oldBoard(id domain.MessageID, private bool, button string) answer {
	board := &message{id: id, private: private, Message: commands.Message{Rows: []commands.Row{{{ID: button, Label: "old"}}}}}
	w.messages[id] = board
	return answer{w: w, message: *board}
}

func TestTheFirstReleasesButtonsStillPlay(t *testing.T) {
	w := upgradedWorld(t)
	direct := w.oldMember("Ferran", 0)
	direct.channel = 576460752303423495
	direct.server = domain.DirectMessage(direct.channel)

	for _, c := range []struct {
		by      member
		message domain.MessageID
		private bool
		button  string
		// input answers the button's modal, and stands for the secret if it is "?".
		input string
		shows string
	}{
		{w.oldMember("Dan", 1), 1588918602826776873, true, "wordle:ask:c2l4mwybcd9i", "spear", "**SPEAR** in 2"},
		{w.oldMember("Núria", 1), 1588918603942461741, true, "wordle:ask:c2l4mxgrld7u", "?", "Enhorabona"},
		{w.oldMember("Bob", 1), 1588918605066535217, true, "wordle:ask:c2l4mxzac9im", "?", "Off the record"},
		{w.oldMember("Alice", 3), 1588918606186414389, false, "wordle:ask:c2l4myhvl25u", "?", "Alice"},
		{direct, 1588918607306293561, true, "wordle:quit:c2l4mz0bu246", "", "Yes, give up"},
		{w.oldMember("Alice", 3), 1588918608161931579, false, "ttt:move:c2l4mzix2ure:4:2", "", "Alice **2–0** Bob"},
		{w.oldMember("Dan", 4), 1588918611521569090, false, "ttt:accept:c2l4n17c4fup", "", "❌ Ferran · ⭕ Dan"},
		{w.oldMember("Núria", 5), 1588918612075217220, false, "ttt:bot:c2l4n1gk8xtv", "", "🐱 Núria · ⭕ Computer"},
		{w.oldMember("Eve", 4), 1588918612633059654, false, "ttt:move:c2l4n1ppvjgl:2:1", "", "[X] [X] [O]"},
		{w.oldMember("Bob", 3), 1588918613748744521, false, "rps:move:c2l4n2864jew:0:3", "", "**Bob** wins"},
		{w.oldMember("Alice", 4), 1588918615430660429, false, "rps:move:c2l4n2zzhu18:1:1", "", "Round 3"},
		{w.oldMember("Eve", 3), 1588918616546345297, false, "guess:ask:c2l4n397mc0e", "?", "🎯"},
	} {
		board := w.oldBoard(c.message, c.private, c.button)
		if c.input == "" {
			c.by.presses(board, "old").is(commands.Update).shows(c.shows)
		} else {
			c.by.fills(board, "old", strings.Replace(c.input, "?", w.secret(board), 1)).is(commands.Update).shows(c.shows)
		}
	}
}

func TestTheFirstReleasesRecordsReadTheSame(t *testing.T) {
	w := upgradedWorld(t)
	alice := w.oldMember("Alice", 1)
	alice.manager = true
	for line, want := range map[string][]string{
		"/history": {
			"`1` ✅ GRATE `2/6` **Ferran**", "`2` ✅ SWOON `1/6*` **Alice**",
			"`3` ✅ 🔒 `3/6` **Núria**", "`4` ❌ SPEAR `X/6` **Eve**",
			"`5` ✅ SPEAR `4/6` **Bob**", "`6` ✅ SPEAR `2/6` **Alice**",
		},
		"/history game:ttt":      {"`1` 🏆 **Computer** beat Eve", "`2` 🤝 Núria tied", "`3` 🏆 **Alice** beat Bob"},
		"/history game:rps":      {"`1` 🏆 **Computer** beat Ferran", "`2` 🏆 **Bob** beat Dan"},
		"/history game:guess":    {"`1` 🎯 **Dan** · 712 in 2"},
		"/ranking":               {"🥇 Alice · **5** · 1/1 · 2.0", "🥈 Núria · **4** · 1/1 · 3.0", "🥉 Bob · **3** · 1/1 · 4.0"},
		"/ranking mode:practice": {"🥇 Alice · **6** · 1/1 · 1.0"},
		"/ranking by:average":    {"Alice · **2.00**", "Eve · **7.00**"},
		"/ranking game:ttt":      {"🥇 Alice · **1** · 1–0–0"},
		"/ranking game:rps":      {"🥇 Bob · **1** · 1–0–0"},
		"/ranking game:guess":    {"🥇 Dan · **1**"},
		"/stats":                 {"Played **2** · won **2** · win rate **100%**", "Daily streak (English): **1** · best 1"},
		"/stats game:ttt":        {"Played **1** · won **1**", "Win streak: **1** · best 1", "**1–0–0** Bob"},
		"/setup":                 {"**Europe/Madrid**", "<#576460752307617794> at **20:00**"},
	} {
		alice.types(line).shows(want...)
	}
	w.oldMember("Núria", 1).types("/settings").shows("**Català**", "**per a daltònics", "**🐱**")
}
