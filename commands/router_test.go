package commands_test

import (
	"testing"

	"parlor/commands"
)

func TestADuplicateRoutePanics(t *testing.T) {
	var router commands.Router
	router.Add(commands.Command{Name: "one"}, commands.Command{Name: "two"})
	defer func() {
		if cause := recover(); cause != "two commands are named one" {
			t.Errorf("the panic is %v", cause)
		}
	}()
	router.Add(commands.Command{Name: "one"})
}
