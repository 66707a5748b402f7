package bench

// A step is "name = line > what it must show", or just a line that is not timed. In lines, $a and
// $b are new members, $p is one of the large server's and $w a word, all drawn anew for each run;
// $t is today's word and $y yesterday's number in an id. Lines are a terminal's, and also:
//
//	a | b                fills in a modal's two inputs
//	await title | label  waits for a card with that button, and makes it the newest message
//	once line            is carried out before the script's first run only
//	crowd line           is too, by each of hundreds of new members
//	skip, suggest, click are beyond a terminal: the last page, autocompletion, and a button by its id
type script []string

var playScripts = []script{
	{"as $a", "help = /help > Welcome", "help/button = press Tic-tac-toe > Take turns", "/ttt", "ttt/bot = press Play the bot > your turn",
		"ttt/difficulty = pick Perfect > perfect", "ttt/perfect = press 1 > your turn", "press Give up", "ttt/give-up = press Yes, give up > wins",
		"ttt/again = press Play again > your turn"},
	{"as $a", "help/game = /help game:wordle > six tries", "help/way = press Practice > Round 1"},
	{"as $a", "/wordle guess:fuzzy", "/rps move:rock", "/ttt difficulty:easy row:1 column:1", "help/open-games = /help > 3 open games",
		"help/resume = press Wordle · Daily · English > Round 2"},
	{"as $a", "ttt/challenge = /ttt opponent:@$b > challenges", "as $b", "ttt/accept = press Accept > your turn",
		"as $a", "ttt/square = press 1 > your turn", "as $b", "ttt/typed = /ttt row:2 column:1 > your turn",
		"as $a", "press 2", "as $b", "press 5", "as $a", "ttt/win = press 3 > wins", "ttt/offer = press Rematch > wants a rematch",
		"as $b", "ttt/rematch = press Rematch > your turn"},
	{"as $a", "/ttt", "as $b", "press Accept with my sign", "ttt/sign = 🐱 > your turn"},
	{"as $a", "rps/challenge = /rps opponent:@$b > challenges", "as $b", "rps/decline = press Decline > declined"},
	{"as $a", "rps/typed = /rps move:rock > Round 2", "rps/throw = press Paper > –", "rps/suggest = suggest rps move sc > Scissors"},
	{"as $a", "guess/typed = /guess number:0 max:1000000000 > Too low", "guess/ask = press Guess > Your guess", "guess/modal = 1 > Too low"},
	{"as $a", "wordle/daily = /wordle > Round 1", "wordle/hard = press Hard mode: off > Hard mode", "press Hard mode: on",
		"wordle/typed = /wordle guess:fuzzy > Round 2", "wordle/ask = press Guess > five-letter", "wordle/modal = mummy > Round 3",
		"/wordle guess:xylyl", "/wordle guess:jujus", "/wordle guess:susus", "wordle/end = /wordle guess:aahed > The word was",
		"wordle/finished = /wordle > Streak", "wordle/share = press Share > X/6", "wordle/see-guesses = press See guesses > The word was",
		"wordle/review = press Review > Skill"},
	{"as $a", "wordle/practice = /wordle mode:practice language:ca guess:cases > Round 2", "press Give up", "wordle/give-up = press Yes, give up > The word was"},
	{"as $a", "/wordle guess:fuzzy", "press Guess", "wordle/win = $t > Congratulations", "wordle/review-win = press Review > Skill"},
	{"as $a", "wordle/win-at-once = /wordle guess:$t > Congratulations"},
	{"as $a", "/wordle", "wordle/style = pick Boards in words > Round 1", "wordle/language = pick Deutsch > German"},
	{"as $a", "wordle/unknown = /wordle guess:qqqqq > not in the English"},
	inLanguage("de", "brack", "German"), inLanguage("es", "agote", "Spanish"), inLanguage("fr", "argua", "French"),
	inLanguage("nl", "dopje", "Dutch"), inLanguage("pt", "aleja", "Portuguese"),
	{"as $a", "settings = /settings sign:Z > Z", "settings/button = press Refuse challenges > refused"},
	{"as $p", "privacy = /privacy > stores", "privacy/export = press Export > your data", "/privacy", "privacy/ask = press Delete > undone",
		"privacy/delete = press Delete everything > deleted"},
}

// inLanguage plays a language's daily to its review. The word must be no answer.
func inLanguage(code, word, title string) script {
	return script{
		"as $a", "wordle/" + code + " = /wordle language:" + code + " guess:" + word + " > " + title,
		"press Give up", "press Yes, give up", "wordle/review-" + code + " = press Review > Skill",
	}
}

var raceScripts = []script{
	{"as $a", "race/open = /wordle mode:race > started a race", "race/play = press Play > Round 1", "race/typed = /wordle guess:aahed > Round 2",
		"race/ask = press Guess > five-letter", "race/modal = xylyl > Round 3", "press Give up", "race/give-up = press Yes, give up > The word was",
		"race/guesses = press See guesses > Everyone's guesses"},
	{"as $a", "/wordle mode:race", "race/ask-end = press End > End this", "race/end = press End game > You ended"},
	{"as $a", "race/member = /wordle mode:race opponent:@$b > challenges", "press Play", "/wordle guess:aahed", "press Give up", "press Yes, give up",
		"as $b", "race/accept = press Play > Round 1", "/wordle guess:aahed", "press Give up", "race/last-to-finish = press Yes, give up > The word was"},
	{"as $a", "race/ask-word = /wordle mode:custom > five-letter", "race/own-word = $w | 123 > chose this word",
		"as $b", "press Play", "press Guess", "race/win = $w > Congratulations", "race/review = press Review > Skill"},
	{"as $a", "/wordle mode:practice guess:aahed", "press Give up", "press Yes, give up", "race/challenge-friends = press Challenge friends > Can you beat it"},
	{"as $p", "ranking/race = /ranking mode:race > Ranking", "history/race = /history mode:custom > History"},
}

// Each of these leaves the server as it found it, once it has run to its end.
var setupScripts = []script{
	{"as $a", "setup = /setup > Time zone", "setup/options = /setup hour:8 timezone:UTC today:true > Time zone",
		"setup/suggest = suggest setup timezone york > New_York", "setup/hour = pick 09:00 > Time zone", "setup/language = pick Follow Discord > following Discord",
		"setup/today = press Hide Today card > off", "setup/today-on = press Show Today card > Time zone"},
	{"as $a", "/setup", "setup/zones = press Time zone > midnight", "setup/ask-zone = press Search > A city", "setup/find-zone = utc > Server settings"},
	{"as $a", "/setup", "setup/channel = pick #games > Daily post: in", "setup/role = pick @players > It pings", "setup/more = press More… > Server settings",
		"setup/back = press Back > Time zone", "setup/no-role = press Ping nobody > nobody", "setup/off = press Turn the daily post off > Pick a channel"},
	{"as $a", "setup/allow = /setup allow:qqqqq > QQQQQ", "setup/block = /setup block:jujus > JUJUS",
		"setup/stop-allowing = pick QQQQQ > Allowed", "setup/unblock = pick JUJUS > Blocked"},
	{"as $a", "/setup", "setup/words = press Words > Allowed", "setup/ask-word = press Allow a word > five-letter", "setup/word = zzzzz > ZZZZZ",
		"setup/undo = pick ZZZZZ > Allowed"},
	{"as $a", "/setup", "setup/results = press Void or reset > confirm", "setup/pick = pick @$p > Void every", "setup/void = press Void results > are void"},
}

// These are about cards with more players than they can name.
var crowdScripts = []script{
	{"once as $a", "once /wordle mode:race", "crowd press Play",
		"as $a", "race/play-crowded = press Play > Round 1", "await Wordle race | Everyone", "race/everyone = press Everyone > try 1", "race/everyone-next = press Next > try 1"},
	{"crowd /wordle guess:$t", "as $b", "today/win-crowded = /wordle guess:$t > Congratulations", "await Today | Everyone", "as $a",
		"today/everyone = press Everyone > 1/6", "today/everyone-next = press Next > /6", "today/ranking = press Ranking > Ranking",
		"today/my-stats = press My stats > Statistics"},
	{"as $b", "/wordle guess:$t", "await Today | Everyone", "as $a", "today/play = press Play > Round 1"},
	{"as $a", "/setup", "press Void or reset", "setup/ask-name = press Find a player > Part of", "setup/find-name = crowd0 > confirm"},
	{"as $a", "/help", "post/everyone = click post:everyone:$y:0 > Yesterday in Parlor"},
}

// channelScript must come last: while its game is open, a typed guess asks which game it is for.
var channelScript = script{"as $a", "wordle/channel = /wordle mode:channel > Round 1",
	"wordle/which-game = /wordle guess:fuzzy > for your own game", "wordle/my-game = press My game > Round 2"}

var pageScripts = []script{
	{"as $p", "history = /history > History"},
	{"as $p", "history/player = /history player:@alice game:ttt > History"},
	{"as $p", "history/rarest = /history language:ca mode:daily result:lost period:last-week > History"},
	{"as $p", "history/no-match = /history player:@alice mode:channel result:won > History"},
	{"as $p", "history/word = /history word:$w > History"},
	{"as $p", "history/word-and-player = /history word:$w player:@alice > History"},
	{"as $p", "ranking = /ranking > Ranking", "ranking/menu = pick This month > This month"},
	{"as $p", "ranking/rarest = /ranking mode:daily language:ca period:last-week > Ranking"},
	{"as $p", "ranking/average = /ranking by:average > A loss counts", "ranking/by-points = press By points > Ranking", "ranking/by-average = press By average > A loss counts"},
	{"as $p", "ranking/average-always = /ranking by:average period:all > A loss counts"},
	{"as $p", "ranking/ttt = /ranking game:ttt > Ranking"},
	{"as $a", "stats = /stats player:@$p > Statistics"},
	{"as alice", "stats/busy = /stats > Statistics", "stats/busy-rivals = pick ⭕ Tic-tac-toe > Statistics"},
}

// These need more than a page of games.
var deepScripts = []script{
	{"as $p", "/history", "history/next = press Next > Press a number", "history/last = skip > Press a number"},
	{"as $p", "/history game:ttt", "history/open = press 3 > wins", "history/back = press Back > Press a number"},
	{"as $p", "/ranking", "ranking/next = press Next > Page 2", "ranking/last = skip > Page"},
	{"as alice", "/stats game:ttt", "stats/next = press Next > against"},
	{"as alice", "/privacy", "privacy/export-busy = press Export > 1000"},
}
