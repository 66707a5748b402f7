package console_test

import (
	"testing"
)

func TestThePanelTakesChannelsAndRoles(t *testing.T) {
	s := sit(t)
	s.say("/setup", "pick #games").want("in #games at", "In #games:", "Play]")
	s.say("pick @players").want("pings: @players")
	s.say("/setup role:@everyone").want("pings: @everyone")
	s.say("press Time zone", "press Search São Paulo").want("America/Sao_Paulo")
}

func TestACardsEditIsOneLineUntilItIsShown(t *testing.T) {
	s := sit(t)
	s.say("/setup channel:#games hour:23")
	s.say("/setup language:ca").want("has changed. Type show")
	s.say("show").want("In #games:", "Juga]")
	s.say("show").want("No card has changed")
}
