package discord

import (
	"bufio"
	"context"
	"encoding/binary"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func textFrame(body string) string {
	header := []byte{wholeText, byte(len(body))}
	switch {
	case len(body) > 0xffff:
		header = binary.BigEndian.AppendUint64([]byte{wholeText, length64}, uint64(len(body)))
	case len(body) >= length16:
		header = binary.BigEndian.AppendUint16([]byte{wholeText, length16}, uint16(len(body)))
	}
	return string(header) + body
}

func TestTheWirePassesFramesWholeHoweverTheyArrive(t *testing.T) {
	const upgrade = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n\r\n"
	const ping, fragments = "\x89\x00", "\x01\x08{\"op\":7}\x80\x01 "
	frames := func(name string) (all string) {
		for _, length := range []int{30, 125, 126, 127, 0xffff, 0x10000} {
			start := `{"t":"` + name + `","d":"`
			all += textFrame(start + strings.Repeat("x", length-len(start)-2) + `"}`)
		}
		return all + ping + fragments + textFrame(`{"t":"READY"}`) + textFrame("")
	}
	sent := upgrade + textFrame(`{"op":11}`) + frames("GUILD_CREATE") + "\x88\x05\x0f\xa4bad" + frames("NEVER")
	for name, reader := range map[string]io.Reader{
		"at once":      strings.NewReader(sent),
		"byte by byte": iotest.OneByteReader(strings.NewReader(sent)),
	} {
		l := newLink(time.Hour)
		passed, _ := io.ReadAll(&wire{link: l, in: bufio.NewReaderSize(reader, readBuffer)})
		equal(t, name+": passed as expected", string(passed) == upgrade+frames("gUILD_CREATE"), true)
		equal(t, name+": the close code", closeCode(context.Cause(l.ctx)), 4004)
	}
}
