; Reading and skipping tokenised text.

; expect_open, expect_close, expect_comma, expect_equals, expect: take a token that must be there.
; In:       for expect, A = the token
; Out:      as next_char
; Corrupts: nothing else
expect_open:
            ld   a,'('
            jr   expect
expect_close:
            ld   a,')'
            jr   expect
expect_equals:
            ld   a,T_EQUALS
            jr   expect
expect_comma:
            ld   a,','
expect:     cp   (hl)
            jr   z,next_char
            jump error_syntax

; this_char, next_char: find the first token that is no space, at or after HL.
; Out:      HL at it; A = the token; carry if it ends the statement
; Corrupts: nothing else
this_char:  dec  hl
next_char:  inc  hl
            ld   a,(hl)
            cp   ' '
            jr   z,next_char
            cp   T_COLON+1
            ret

; skip_blanks: as this_char, for plain text, in which tabs and line feeds are blanks too.
; Out:      HL at the first other character; A = it
; Corrupts: F
skip_blanks:
            dec  hl
.next:      inc  hl
            ld   a,(hl)
            call is_blank
            jr   z,.next
            ret

; is_blank
; In:       A = a character of plain text
; Out:      zero if it is a space, a tab or a line feed
; Corrupts: nothing else
is_blank:   cp   ' '
            ret  z
            cp   CHAR_TAB
            ret  z
            cp   CHAR_LF
            ret

; expect_end: insist that the statement ends here.
; Corrupts: AF
expect_end: call this_char
            ret  c
            jump error_syntax

; skip_comma, accept: take a token if it is there.
; In:       for accept, A = the token
; Out:      zero if it was taken
; Corrupts: A
skip_comma: ld   a,','
accept:     cp   (hl)
            ret  nz
            call next_char
            cp   a                          ; zero
            ret

; skip_statement
; Out:      HL at the next colon or line end
; Corrupts: AF
skip_statement:
            ld   a,(hl)
            cp   T_COLON+1
            ret  c
            call skip_token
            jr   skip_statement

; skip_token: pass one token with all that belongs to it: digits, a name, a string, the text of REM or DATA.
; In:       HL at a token other than the line end
; Corrupts: AF
skip_token: ld   a,(hl)
            inc  hl
            cp   ' '
            jr   c,.low
            cp   CHAR_QUOTE
            jr   z,.string
            cp   '|'
            ret  c                          ; plain signs
            jr   z,.bar
            cp   T_DATA
            jr   z,skip_data
            cp   T_REM
            jr   z,skip_line
            cp   T_APOSTROPHE
            jr   z,skip_line
            inc  a
            ret  nz                         ; a keyword, unless it was T_FUNCTION
.byte:      inc  hl
            ret
.low:       cp   T_ZERO
            jr   c,.name
            cp   T_BYTE
            ret  c                          ; a digit
            jr   z,.byte
            inc  hl
            inc  hl
            cp   T_REAL
            ret  nz
            inc  hl
            inc  hl
            inc  hl
            ret
.name:      dec  a                          ; a colon
            ret  z
            inc  hl                         ; the offset's low byte
.bar:       inc  hl                         ; its high byte, or the byte after a bar
.letter:    bit  7,(hl)
            inc  hl
            jr   z,.letter
            ret
.string:    ld   a,(hl)
            or   a
            ret  z                          ; the closing quote may be left off
            inc  hl
            cp   CHAR_QUOTE
            jr   nz,.string
            ret

; skip_data, skip_line: pass raw text, up to the end of the statement or of the line.
; Corrupts: AF
do_data:
skip_data:  ld   a,(hl)
            cp   T_COLON+1
            ret  c
            inc  hl
            cp   CHAR_QUOTE
            call z,skip_token.string
            jr   skip_data

do_rem:
skip_line:  push bc
            xor  a
            ld   b,a
            ld   c,a
            cpir
            dec  hl
            pop  bc
            ret

; next_keyword: pass the token at HL and search on, through the lines, for a keyword.
; In:       scan_line = the number word of HL's line
; Out:      HL at the keyword, A = it, scan_line in step; carry at the end of the program
; Corrupts: nothing else
next_keyword:
            ld   a,(hl)
            or   a
            jr   z,.line
.skip:      call skip_token
.look:      ld   a,(hl)
            or   a
            ret  m                          ; every keyword has bit 7 set
            jr   nz,.skip
.line:      inc  hl
            ld   a,(hl)
            inc  hl
            or   (hl)
            scf
            ret  z
            inc  hl
            ld   (scan_line),hl
            inc  hl
            inc  hl
            jr   .look

; is_line_token
; In:       A = a token
; Out:      zero if it is a line number in either form
; Corrupts: nothing else
is_line_token:
            cp   T_LINE_ADDRESS
            ret  z
            cp   T_LINE_NUMBER
            ret

; optional_line_number, line_number: read a line number. The first leaves DE alone if there is none.
; Out:      DE = the number
; Corrupts: AF
optional_line_number:
            ld   a,(hl)
            call is_line_token
            ret  nz
line_number:
            ld   a,(hl)
            call is_line_token
            jump nz,error_syntax
            call next_word
            cp   T_LINE_ADDRESS
            call z,number_of_line_after
            jump next_char

; number_of_line_after
; In:       DE = the address before a line
; Out:      DE = its number
; Corrupts: F
number_of_line_after:
            push hl
            ex   de,hl
            inc  hl
            inc  hl
            call next_word
            pop  hl
            ret

; next_word
; Out:      DE = the word after HL; HL at its high byte
; Corrupts: nothing else
next_word:  inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ret

; line_target: read a line number and find the line. A program's token keeps the address for the next time.
; Out:      DE = the address before the line
; Corrupts: AF
line_target:
            ld   a,(hl)
            cp   T_LINE_ADDRESS
            jr   nz,.search
            call next_word
            jump next_char
.search:    push hl
            call line_number
            ex   (sp),hl                    ; the token again, and the text after it on the stack
            push hl
            call need_line
            dec  hl
            ex   de,hl
            pop  hl
            call is_direct
            call nz,store_line_address      ; a direct command is not kept
            pop  hl
            ret

; store_line_address: turn a line number token into an address token.
; In:       HL = the token, DE = the address before the line
; Corrupts: HL
store_line_address:
            ld   (hl),T_LINE_ADDRESS

; store_next_word
; In:       DE = a word to store after HL
; Out:      HL at its high byte
; Corrupts: nothing else
store_next_word:
            inc  hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            ret
