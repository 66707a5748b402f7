package rest

import (
	"bytes"
	"encoding/json"
	"mime/multipart"
	"net/textproto"

	"parlor/commands"
)

const jsonType = "application/json"

// Body is the body of a call. The zero Body is none.
type Body struct {
	data        []byte
	contentType string
}

// Encode writes a value as JSON, or with a file as a form that holds both.
func Encode(value any, file *commands.File) (Body, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil || file == nil {
		return Body{out.Bytes(), jsonType}, err
	}
	var whole bytes.Buffer
	form := multipart.NewWriter(&whole)
	// Writing to memory cannot fail.
	add := func(disposition, contentType string, data []byte) {
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
		_, _ = part.Write(data)
	}
	add(`form-data; name="payload_json"`, jsonType, out.Bytes())
	add(multipart.FileContentDisposition("files[0]", file.Name), file.ContentType, file.Data)
	err := form.Close()
	return Body{whole.Bytes(), form.FormDataContentType()}, err
}
