; LIST: turning tokens back into text.

; LIST [range][,#stream]
do_list:    call line_range
            call skip_comma
            call use_any_stream
            call expect_end
            call enter_direct_mode
            call list_lines
            jump basic_ready

; list_lines: list to the current stream. ESC works, except on the way to a file.
; In:       DE, BC = first and last line number
; Corrupts: all
list_lines: call find_line
.line:      call is_line_up_to
            ret  nc
            push bc
            push hl
            call list_line
            ld   hl,line_buffer
.char:      ld   a,(hl)
            or   a
            jr   z,.listed
            cp   ' '
            jr   nc,.put
            ld   a,(stream)
            cp   PRINTER_STREAM
            ld   a,1                        ; the control code that shows the next one as a symbol
            call c,put_char
.put:       ld   a,(hl)
            call put_char
            inc  hl
            jr   .char
.listed:    call new_line
            ld   a,(stream)
            cp   FILE_STREAM
            call nz,run_events
            pop  hl
            call following_line
            pop  bc
            jr   nc,.line
            ret

; list_line_number: start line_buffer with a line number and a space.
; In:       DE = the number
; Out:      IX at the end of the text
; Corrupts: AF, BC, DE
list_line_number:
            ld   ix,line_buffer
            push hl
            ex   de,hl
            call num_text_word
            call list_digits
            pop  hl
            ld   a,' '

; list_char: add a character to line_buffer, unless that has its 255.
; In:       A; IX at the end of the text
; Corrupts: AF
list_char:  ld   (ix+0),a
            ld   a,ixl
            cp   lo(line_buffer+255)
            jr   z,.end
            inc  ix
.end:       ld   (ix+0),0
            ret

; list_line
; In:       HL = a line of the program
; Out:      its text in line_buffer
; Corrupts: all
list_line:  inc  hl
            call next_word
            inc  hl
            call list_line_number
.token:     ld   a,(hl)
            or   a
            ret  z
            push hl
            call skip_token                 ; to know where its raw text ends
            ex   (sp),hl
            ld   a,(hl)
            push af
            call list_token
            pop  bc
            ld   a,b
            ld   (listed_token),a
            pop  de
            jr   nc,.listed
.raw:       call compare_hl_de
            jr   nc,.listed
            ld   a,(hl)
            inc  hl
            call list_char
            jr   .raw
.listed:    ex   de,hl
            jr   .token

; list_token: add one token's text. This and the routines below move IX on and corrupt AF, BC, DE and HL.
; In:       HL at the token, A = it
; Out:      carry if the rest of it, from HL, is plain text
list_token: or   a
            jp   m,list_keyword
            cp   '|'
            jr   z,.rsx
            cp   ' '
            ccf
            ret  c                          ; a sign or a string
            cp   T_ZERO
            jr   nc,list_number
            dec  a
            jr   nz,.name
            inc  hl
            ld   a,(hl)
            cp   T_ELSE
            ret  z                          ; the tokeniser added this colon
            cp   T_APOSTROPHE
            ret  z
            ld   a,':'
.last:      call list_char
            or   a
            ret
.name:      push af
            call list_gap
            inc  hl
            call .letters
            pop  af
            cp   T_REAL_NAME
            ret  nc                         ; no suffix
            ld   hl,.suffixes-1
            call add_a_to_hl
            ld   a,(hl)
            jr   .last
.suffixes:  db   "%$!"
.rsx:       call list_char
.letters:   inc  hl
            inc  hl

; list_word: add text that ends with bit 7 set.
; In:       HL = the text
; Out:      HL past it; no carry
; Corrupts: AF
list_word:  ld   a,(hl)
            and  &7F
            cp   ' '
            call nc,list_char               ; not a GAP
            bit  7,(hl)
            inc  hl
            jr   z,list_word
            or   a
            ret

; list_number: as list_token. The text comes from the value, so 1.50 lists as 1.5.
list_number:
            sub  T_BINARY
            cp   T_HEX-T_BINARY+1
            jr   c,.ampersand
            call list_gap
            call constant
            call number_text
            jr   list_digits
.ampersand: ld   b,a
            ld   a,'&'
            call list_char
            call next_word
            ld   c,16
            djnz .binary                    ; B is 1 for T_HEX
            jr   .digits
.binary:    ld   a,'X'
            call list_char
            ld   bc,2
.digits:    call radix_text
            ex   de,hl

; list_digits: add a number's text, without its leading space.
; In:       HL = the text, B = its length
; Out:      no carry
; Corrupts: AF, B, HL
list_digits:
            ld   a,(hl)
            cp   ' '
            call nz,list_char
            inc  hl
            djnz list_digits
            or   a
            ret

; list_keyword: as list_token.
list_keyword:
            inc  hl
            cp   T_FUNCTION
            jr   nz,.search
            ld   a,(hl)
            inc  hl
.search:    push hl
            ld   c,a
            ld   b,'A'                      ; the group's letter
            ld   hl,keywords_a
.entry:     ld   d,h
            ld   e,l
            ld   a,(hl)
            or   a
            jr   nz,.skip
            inc  hl                         ; the group has ended
            inc  b
            ld   a,b
            cp   'Z'+2                      ; the signs come after Z
            jr   c,.entry
            call enter_direct_mode          ; or the editor would be opened on this line again
            jump error_syntax               ; no keyword has this token: on a 464, one of 1.1
.skip:      bit  7,(hl)
            inc  hl
            jr   z,.skip
            ld   a,(hl)
            inc  hl
            cp   c
            jr   nz,.entry
            ld   a,b
            cp   'Z'+1
            jr   z,.rest
            call list_gap
            ld   a,b
            call list_char
.rest:      ex   de,hl
            call list_word
            pop  hl
            scf
            ret

; list_gap: add a space if a word or number would otherwise run into the one before.
; Corrupts: AF
list_gap:   ld   a,(listed_token)
            cp   T_FN
            ret  z                          ; FNa is written as one word
            ld   a,(ix-1)
            call is_name_char
            ret  nc
            ld   a,' '
            jump list_char
