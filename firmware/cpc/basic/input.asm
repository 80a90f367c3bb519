; INPUT, LINE INPUT, READ and RESTORE.

; LINE INPUT [#stream,][;]["prompt";]variable$
do_line_input:
            ld   a,T_INPUT
            call expect
            call use_any_stream
            call is_file_stream
            if BASIC_VERSION == 11
            call nz,show_prompt
            else
            call nz,show_bare_prompt
            endif
            push af
            call need_variable
            call need_string
            pop  af
            push hl
            push de
            jr   z,.file
            call take_reply
            jr   .assign
.file:      call read_file_line
            jump nc,input_ended
.assign:    ld   de,line_buffer
            call measure_text
            call make_temporary
            pop  hl
            call store_string
            pop  hl
            ret

; measure_text
; In:       DE = text that ends in 0
; Out:      B = its length
; Corrupts: AF, HL
measure_text:
            ld   h,d
            ld   l,e
            call skip_line
            ld   a,l
            sub  e
            ld   b,a
            ret

; is_file_stream
; Out:      zero if the current stream is the file
; Corrupts: A
is_file_stream:
            ld   a,(stream)
            cp   FILE_STREAM
            ret

; INPUT [#stream,][;]["prompt";]variable,...
do_input:   call use_any_stream
            call is_file_stream
            jump z,input_from_file
.ask:       push hl
            call show_prompt
            call is_argument
            jump nc,error_syntax
            push hl
            call take_reply
            pop  hl
            push hl
            call check_reply                ; a bad reply must assign nothing
            pop  hl
            jr   c,.assign
            call fresh_line
            ld   hl,.redo
            call put_message
            pop  hl
            jr   .ask
.redo:      dc   "?Redo from start",CHAR_CR,CHAR_LF
.assign:    pop  de
            ld   de,line_buffer
.item:      call read_into_variable
            inc  de                         ; the comma
            call skip_comma
            jr   z,.item
            ret

; show_prompt: show the prompt of INPUT, with its question mark.
; Out:      as show_bare_prompt, less the carry
; Corrupts: A, BC, DE
show_prompt:
            call show_bare_prompt
            ret  nc
            ld   a,'?'
            call put_char
            ld   a,' '
            call put_char
            or   1
            ret

; show_bare_prompt: read `[;]["text"(; or ,)]` and show the text.
; Out:      prompt_ends_line = 0 if the cursor is to stay on the line; not zero; carry unless a comma followed the text
; Corrupts: A, BC, DE
show_bare_prompt:
            ld   a,(hl)
            sub  ';'
            ld   (prompt_ends_line),a
            call z,next_char
            ld   a,(hl)
            cp   CHAR_QUOTE
            jr   nz,.question
            call string_constant
            call release
            call put_text
            call skip_comma
            ld   a,';'
            jr   z,.shown
            call expect
.question:  or   1
            scf
            ret
.shown:     or   a
            ret

; take_reply: as read_reply, then end the line unless the prompt said not to.
; Out:      HL = line_buffer, holding the text
; Corrupts: AF
take_reply: call read_reply
            ld   a,(prompt_ends_line)
            or   a
            ret  z
            jump new_line

; read_reply: let the user type a line. After ESC the statement starts again, which is where a break is noticed.
; Out:      HL = line_buffer, holding the text
; Corrupts: AF
read_reply: xor  a
            ld   (line_buffer),a
            call edit_buffer
            ret  c
            jump retry_statement

; check_reply: see whether line_buffer holds one fitting item for each variable, without touching those.
; In:       HL = the list of variables
; Out:      carry if it does
; Corrupts: A, BC, DE, HL
check_reply:
            ld   de,line_buffer
.variable:  push de
            call read_name
            push hl
            call classify_name
            pop  hl
            ld   b,0                        ; the open brackets
.skip:      call this_char
            jr   c,.item
            cp   ','
            jr   nz,.bracket
            inc  b
            dec  b
            jr   z,.item                    ; a comma within brackets parts subscripts, not variables
.bracket:   cp   '('
            jr   z,.open
            cp   '['
            jr   z,.open
            cp   ')'
            jr   z,.close
            cp   ']'
            jr   nz,.next
.close:     dec  b
            dec  b
.open:      inc  b
.next:      call skip_token
            jr   .skip
.item:      ex   (sp),hl
            call read_item
            jr   nc,.judged
            bit  STRING_BIT,c
            call nz,release
            scf
.judged:    ex   de,hl
            pop  hl
            ret  nc
            call skip_comma
            ld   a,(de)
            inc  de
            jr   nz,.last
            xor  ','
            jr   z,.variable                ; both lists go on
            ret
.last:      cp   1                          ; the reply must end here too
            ret

; read_into_variable: read a variable, and assign it an item of plain text.
; In:       DE = the item
; Out:      carry and DE at what follows the item; or no carry if it is a bad number
; Corrupts: A, BC
read_into_variable:
            push de
            call need_variable
            ex   (sp),hl
            call assign_item
            ex   de,hl
            pop  hl
            ret

; assign_item
; In:       HL = an item of plain text; DE, C = a variable and its type
; Out:      carry and HL at what follows the item; or no carry if it is a bad number
; Corrupts: A, BC, DE
assign_item:
            push de
            push bc
            call read_item
            ld   a,c
            pop  bc
            ex   (sp),hl
            jr   nc,.done
            ld   b,c
            ld   c,a
            call convert
            call store_value
            scf
.done:      pop  hl
            ret

; read_item: read an item of DATA or of a reply.
; In:       HL = the text, C = the variable's type
; Out:      carry, the value, and HL at what follows it, spaces skipped; or no carry if it is a bad number
; Corrupts: A, B
read_item:  call skip_blanks
            bit  STRING_BIT,c
            jr   nz,.string
            call is_argument
            jump c,parse_number
            xor  a                          ; an empty item is 0
            call byte_result
            scf
            ret
.string:    cp   CHAR_QUOTE
            jr   z,.quoted
            ld   d,h
            ld   e,l
            ld   b,0
.char:      call is_argument
            jr   nc,.ended
            inc  hl
            inc  b
            jr   .char
.ended:     call trim_text
            call make_temporary
            scf
            ret
.quoted:    call string_constant
            call skip_blanks
            scf
            ret

do_restore: ld   de,PROGRAM-1
            call nc,line_target
            ld   (data_pointer),de
            ret

; READ variable,...
do_read:    call need_variable
            push hl
            ld   hl,(data_pointer)
            ld   a,(hl)
            cp   ','
            jr   z,.item                    ; the last DATA has more
.search:    call skip_statement             ; only DATA that starts a statement counts, so not that just after THEN
            or   a
            jr   nz,.statement
            inc  hl
            ld   a,(hl)
            inc  hl
            or   (hl)
            jr   z,.exhausted
            inc  hl
            inc  hl
.statement: pace PACE_DATA_SEARCH
            call next_char
            cp   T_DATA
            jr   nz,.search
.item:      inc  hl
            pace PACE_READ_ITEM
            call assign_item
            jr   nc,.bad
            call is_argument
            jr   c,.bad
            ld   (data_pointer),hl
            pop  hl
            call skip_comma
            jr   z,do_read
            ret
.bad:       call enter_line_of              ; the error is the DATA line's
            jump error_syntax
.exhausted: ld   a,ERROR_DATA
            jump error
