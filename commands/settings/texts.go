package settings

import "parlor/commands/text"

var (
	title   = text.New("Your settings", "Les teves preferències")
	summary = text.New(
		"Language: **%s**\nWordle tiles: **%s**\nTic-tac-toe sign: **%s**\nChallenges: **%s**\n-# They hold in every server. `/settings sign:🐱` changes your sign.",
		"Llengua: **%s**\nFitxes del Wordle: **%s**\nSigne del tres en ratlla: **%s**\nReptes: **%s**\n-# Valen a tots els servidors. `/settings sign:🐱` canvia el teu signe.")
	followsServer    = text.New("%s, like the server", "%s, com el servidor")
	standardColors   = text.New("standard 🟩🟨", "normals 🟩🟨")
	colorBlindColors = text.New("colour-blind 🟧🔵", "per a daltònics 🟧🔵")
	allowed          = text.New("allowed", "permesos")
	refused          = text.New("refused", "rebutjats")

	standardLabel   = text.New("Standard tiles", "Fitxes normals")
	colorBlindLabel = text.New("Colour-blind tiles", "Fitxes per a daltònics")
	allowLabel      = text.New("Allow challenges", "Permet els reptes")
	refuseLabel     = text.New("Refuse challenges", "Rebutja els reptes")
)
