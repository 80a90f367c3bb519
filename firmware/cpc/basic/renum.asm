; RENUM, in ROM 7. Each line number in the text becomes the address of its line, the lines get their new numbers, and the
; addresses become numbers again.

; renum: as a statement.
renum:      ld   de,10
            call far_optional_line
            push de
            ld   de,0
            call .next_argument
            push de
            ld   de,10
            call .next_argument
            call far_expect_end
            ld   (loop_end),de              ; the step
            call far_prepare_edit
            pop  de
            call far_find_line
            pop  de
            push hl
            push de
            call check_new_numbers
            ld   ix,link_line_number
            call each_line_number
            pop  de
            pop  hl
            ld   ix,.renumber
            call each_new_number
            ld   ix,report_missing_line
            call each_line_number
            call far_forget_shortcuts
            jp   far_ready
.next_argument:
            call far_skip_comma
            ret  nz
            jp   far_optional_line
.renumber:  ld   (hl),e
            inc  hl
            ld   (hl),d
            ret

; check_new_numbers: insist that the new numbers stay in order and in range.
; In:       HL = the first line to change, DE = its new number
; Corrupts: AF, BC, DE, HL
check_new_numbers:
            ld   a,(hl)
            inc  hl
            or   (hl)
            dec  hl
            ret  z
            push hl
            call far_find_line
            pop  bc
            or   a
            sbc  hl,bc
            jp   c,far_error_argument
            ld   h,b
            ld   l,c
            ld   ix,each_new_number.done

; each_new_number: call IX for each line to change, with HL at its number and DE = the new one.
; In:       HL = the first line, DE = its new number
; Corrupts: AF, BC, DE, HL
each_new_number:
            xor  a
.line:      ld   c,(hl)
            inc  hl
            ld   b,(hl)
            dec  hl
            inc  b
            dec  b
            jr   nz,.change
            inc  c
            dec  c
            ret  z
.change:    jp   c,far_error_argument
            push hl
            inc  hl
            inc  hl
            call .visit
            ld   hl,(loop_end)
            add  hl,de
            ex   de,hl
            sbc  a,a
            pop  hl
            add  hl,bc
            ret  c
            rra
            jr   .line
.visit:     jp   (ix)
.done:      ret

; each_line_number: call IX for each line number token, with HL at it, DE = the number, and its line as the running one.
; Corrupts: AF, BC, DE, HL
each_line_number:
            ld   hl,PROGRAM
.line:      ld   c,(hl)
            inc  hl
            ld   b,(hl)
            ld   a,b
            or   c
            ret  z
            dec  hl
            push hl
            push bc
            inc  hl
            inc  hl
            ld   (basic_current_line),hl
            inc  hl
            inc  hl
.token:     ld   a,(hl)
            or   a
            jr   z,.ended
            cp   T_LINE_NUMBER
            jr   nz,.skip
            push hl
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            pop  hl
            push hl
            call each_new_number.visit
            pop  hl
.skip:      call far_skip_token
            jr   .token
.ended:     pop  bc
            pop  hl
            add  hl,bc
            jr   nc,.line
            ret

; link_line_number, report_missing_line: for each_line_number.
link_line_number:
            push hl
            call far_find_line
            dec  hl
            ex   de,hl
            pop  hl
            ret  nc
            ld   (hl),T_LINE_ADDRESS
            inc  hl
            jp   renum.renumber

report_missing_line:
            ld   hl,.message
.char:      ld   a,(hl)
            inc  hl
            or   a
            jr   z,.number
            call far_put_char
            jr   .char
.number:    call far_put_unsigned
            jp   far_put_line_of_message
.message:   db   "Undefined line ",0
