; RENUM. Each line number in the text becomes the address of its line, the lines get their new numbers, and the addresses
; become numbers again.

; RENUM [new][,[old][,step]]
do_renum:   ld   de,10
            call optional_line_number
            push de
            ld   de,0
            call .argument
            push de
            ld   de,10
            call .argument
            call expect_end
            ld   (renum_step),de
            call prepare_edit
            pop  de
            call find_line
            pop  de
            call check_new_numbers
            push hl
            push de
            ld   ix,link_line_number
            call each_token
            pop  de
            pop  hl
            ld   ix,store_next_word         ; the new numbers
            call each_new_number
            ld   ix,report_missing_line     ; those that are still numbers
            call each_token
            call forget_shortcuts
            jump basic_ready
.argument:  call skip_comma
            ret  nz
            jump optional_line_number

; check_new_numbers: insist that the new numbers stay in order and in range.
; In:       HL = the first line to change, DE = its new number
; Corrupts: AF, BC
check_new_numbers:
            ld   a,(hl)
            inc  hl
            or   (hl)
            dec  hl
            ret  z                          ; no line changes
            push de
            push hl
            call find_line
            pop  bc
            push bc
            or   a
            sbc  hl,bc
            jump c,error_argument           ; an earlier line has that number or a higher
            ld   h,b
            ld   l,c
            ld   ix,.no_change
            call each_new_number
            pop  hl
            pop  de
.no_change: ret

; each_new_number: call IX for each line to change, with HL just before its number and DE = the new one.
; In:       HL = the first line, DE = its new number
; Corrupts: AF, BC, DE, HL
each_new_number:
            ld   c,0                        ; not 0 once the numbers have run out
.line:      ld   a,(hl)
            inc  hl
            or   (hl)
            ret  z
            inc  c
            dec  c
            jump nz,error_argument
            push hl
            call call_ix
            ld   hl,(renum_step)
            add  hl,de
            rl   c
            ex   (sp),hl
            dec  hl
            call following_line
            pop  de
            jr   nc,.line
            ret

; link_line_number, report_missing_line: for each_token.
link_line_number:
            cp   T_LINE_NUMBER
            ret  nz
            push hl
            call next_word
            call find_line
            dec  hl
            ex   de,hl
            pop  hl
            ret  nc                         ; no such line
            jump store_line_address

report_missing_line:
            cp   T_LINE_NUMBER
            ret  nz
            call next_word
            call enter_scan_line
            ld   hl,.message
            call put_message
            call put_unsigned
            jump put_line_of_message
.message:   dc   "Undefined line "
