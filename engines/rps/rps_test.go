package rps_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"parlor/engines/rps"
)

func TestWhatBeatsWhat(t *testing.T) {
	wins := map[rps.Round]bool{{rps.Rock, rps.Scissors}: true, {rps.Scissors, rps.Paper}: true, {rps.Paper, rps.Rock}: true}
	for _, a := range rps.Throws {
		for _, b := range rps.Throws {
			player, decided := rps.Round{a, b}.Winner()
			if decided != (a != b) || decided && (player == 0) != wins[rps.Round{a, b}] {
				t.Errorf("%d against %d: player %d, decided %v", a, b, player, decided)
			}
		}
	}
}

func TestAMatchReplaysTiesAndEndsAtAMajority(t *testing.T) {
	m, _ := rps.New(3)
	for _, round := range []rps.Round{{rps.Rock, rps.Rock}, {rps.Rock, rps.Scissors}, {rps.Rock, rps.Paper}, {rps.Paper, rps.Scissors}} {
		half, err := m.Play(1, round[1])
		if _, again := half.Play(1, rps.Rock); err != nil || !errors.Is(again, rps.ErrAlreadyThrown) || len(half.Rounds) != len(m.Rounds) {
			t.Fatalf("after one throw: %+v, %v, %v", half, err, again)
		}
		m, _ = half.Play(0, round[0])
	}
	_, err := m.Play(0, rps.Rock)
	if player, over := m.Winner(); player != 1 || !over || m.Score() != [2]int{1, 2} || !errors.Is(err, rps.ErrOver) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestOnlyOddLengths(t *testing.T) {
	for rounds, good := range map[int]bool{-1: false, 0: false, 1: true, 2: false, 99: true, 101: false} {
		if _, err := rps.New(rounds); (err == nil) != good {
			t.Errorf("New(%d) = %v", rounds, err)
		}
	}
}

func TestRandomIsUniform(t *testing.T) {
	chance, counts := rand.New(rand.NewPCG(1, 2)), map[rps.Throw]int{}
	for range 30_000 {
		counts[rps.Random(chance)]++
	}
	for _, throw := range rps.Throws {
		if counts[throw] < 9700 || counts[throw] > 10300 {
			t.Errorf("got %v", counts)
		}
	}
}

var typed = map[string]rps.Throw{
	"ROCK": rps.Rock, " r ": rps.Rock, "🪨": rps.Rock, "✊🏽": rps.Rock, "Pedra": rps.Rock, "'rock'": rps.Rock,
	"Paper.": rps.Paper, "P": rps.Paper, "📄": rps.Paper, "✋": rps.Paper,
	"scissor": rps.Scissors, "sissors": rps.Scissors, "s": rps.Scissors, "✂️": rps.Scissors, "✂": rps.Scissors, "✌🏿": rps.Scissors,
	"": 0, "lizard": 0, "rock paper": 0, "rock1": 0, "ro": 0, "🦎": 0,

	"TISORES": rps.Scissors, "«paper»": rps.Paper, "t": rps.Scissors,
	"¡Piedra!": rps.Rock, "roca": rps.Rock, "papel": rps.Paper, "tijera": rps.Scissors, "Tijeras": rps.Scissors,
	"« pierre »": rps.Rock, "caillou": rps.Rock, "roche": rps.Rock, "Feuille !": rps.Paper, "ciseaux": rps.Scissors, "ciseau": rps.Scissors,
	"„Stein“": rps.Rock, "Papier": rps.Paper, "Schere": rps.Scissors,
	"steen": rps.Rock, "blad": rps.Paper, "schaar": rps.Scissors,
	"tesoura": rps.Scissors, "tesouras": rps.Scissors,
	"pi": 0, "pe": 0, "pa": 0, "st": 0, "sch": 0, "pied": 0, "stern": 0, "papa": 0, "schaap": 0, "tesouro": 0,
}

func TestParseThrow(t *testing.T) {
	for entry, want := range typed {
		if got, err := rps.ParseThrow(entry); got != want || (err == nil) != (want != 0) {
			t.Errorf("ParseThrow(%q) = %d, %v; want %d", entry, got, err, want)
		}
	}
}

func FuzzParseThrow(f *testing.F) {
	for entry := range typed {
		f.Add(entry)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		throw, parseErr := rps.ParseThrow(entry)
		m, _ := rps.New(1)
		if _, err := m.Play(0, throw); (err == nil) != (parseErr == nil) {
			t.Errorf("%q parsed with %v and played with %v", entry, parseErr, err)
		}
	})
}
