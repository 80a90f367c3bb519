; The program's lines: finding, storing and deleting them.
; A line is its length (word), its number (word), tokens and 0. A length of 0 ends the program.

; find_line, find_line_from: find the first line whose number is at least DE. The second starts at the line HL.
; Out:      HL = that line or the program's end; carry if its number is DE
; Corrupts: A
find_line:  ld   hl,PROGRAM
find_line_from:
            push bc
.line:      ld   c,(hl)
            inc  hl
            ld   b,(hl)
            ld   a,b
            or   c
            jr   z,.end
            inc  hl
            inc  hl
            ld   a,(hl)                     ; the number's high byte
            dec  hl
            cp   d
            jr   nz,.compared
            ld   a,(hl)
            cp   e
.compared:  dec  hl
            dec  hl
            jr   nc,.reached
            add  hl,bc
            jr   nc,.line
            sbc  hl,hl                      ; a false length, which leads out of memory
.end:       dec  hl
            or   h                          ; not zero
.reached:   pop  bc
            jr   z,within_program
            call within_program
            or   a
            ret

; within_program: keep a walk along the lines inside the program, whose lengths may be false.
; In:       HL = where a length led
; Out:      carry if that is before the program's end; else HL = the end
; Corrupts: A
within_program:
            push de
            ld   de,(program_end)
            dec  de
            dec  de
            call compare_hl_de
            jr   c,.done
            ex   de,hl
.done:      pop  de
            ret

; need_line: as find_line, but the line must exist.
need_line:  call find_line
            ret  c
            ld   a,ERROR_NO_LINE
            jump error

; following_line
; In:       HL = a line
; Out:      HL = the next; or carry and HL = the program's end
; Corrupts: A, DE
following_line:
            call add_length
            jr   nc,.test
            sbc  hl,hl
.test:      call within_program
            ccf
            ret

; add_length
; In:       HL = a line
; Out:      DE = its length; HL and carry = their sum
; Corrupts: nothing else
add_length: ld   e,(hl)
            inc  hl
            ld   d,(hl)
            dec  hl
            add  hl,de
            ret

; is_line_up_to
; In:       HL = a line or the program's end, BC = a line number
; Out:      carry if it is a line, with a number of BC or less; DE = that number
; Corrupts: A
is_line_up_to:
            ld   a,(hl)
            inc  hl
            or   (hl)
            push hl
            call next_word
            pop  hl
            dec  hl
            ret  z
            ld   a,c
            sub  e
            ld   a,b
            sbc  a,d
            ccf
            ret

; current_line_number
; Out:      DE = the running line's number, 0 in direct mode
; Corrupts: AF
current_line_number:
            ld   de,(basic_current_line)
            ld   a,d
            or   a
            ret  z
            dec  de
            dec  de
            dec  de
            jump number_of_line_after

; enter_line_of: make the line that holds an address the running one.
; In:       HL = the address
; Corrupts: AF, BC, DE
enter_line_of:
            ex   de,hl
            ld   hl,(failed_line)           ; this spares RESUME a search through a long program
            ld   a,h
            or   a
            call nz,compare_hl_de
            dec  hl
            dec  hl
            jr   c,.line
            ld   hl,PROGRAM
.line:      ld   c,(hl)
            inc  hl
            ld   b,(hl)
            inc  hl
            ld   a,b
            or   c
            jr   z,.found
            ld   (basic_current_line),hl
            dec  hl
            dec  hl
            add  hl,bc
            jr   c,.found                   ; a false length
            scf
            push hl
            sbc  hl,de
            pop  hl
            jr   c,.line
.found:     ex   de,hl
            ret

; line_range: read `a`, `a-`, `-b`, `a-b` or nothing.
; Out:      DE, BC = first and last line number
; Corrupts: AF
line_range: ld   de,1
            ld   a,(hl)
            call is_line_token
            ld   bc,65535
            jr   nz,.dash
            call line_number
            ld   b,d
            ld   c,e
.dash:      ld   a,T_MINUS
            call accept
            ret  nz
            push de
            ld   de,65535
            call optional_line_number
            ld   b,d
            ld   c,e
            pop  de
            ld   a,c
            sub  e
            ld   a,b
            sbc  a,d
            ret  nc
            jump error_argument             ; it runs backwards

do_delete:  call line_range
            call expect_end
            call delete_lines
            jump basic_ready

; delete_lines
; In:       DE, BC = first and last line number
; Corrupts: all
delete_lines:
            call prepare_edit
            call find_line
            push hl
.line:      call is_line_up_to
            jr   nc,.cut
            call following_line
            jr   nc,.line
.cut:       pop  de
            call distance

; cut_program: take whole lines out.
; In:       DE = the first byte, BC = how many
; Corrupts: all
cut_program:
            ld   hl,PROGRAM
            ld   (last_stored_line),hl      ; that line may be among them
            call close_gap
            jr   shift_program_end

; store_line: put a line in its place, instead of any with its number.
; In:       DE = the number, HL = the tokens, BC = their length with the final 0
; Corrupts: all
store_line: call prepare_edit
            push hl
            push de
            inc  bc                         ; and its length and number
            inc  bc
            inc  bc
            inc  bc
            call need_room                  ; before the old line is lost
            push bc
            ld   hl,(last_stored_line)      ; lines mostly come in order, and a long listing would load slowly without this
            ld   b,d
            ld   c,e
            call is_line_up_to
            ld   d,b
            ld   e,c
            jr   c,.search
            ld   hl,PROGRAM
.search:    call find_line_from
            push hl
            jr   nc,.insert
            call following_line
            pop  de
            push de
            call distance
            call cut_program
.insert:    pop  de
            pop  bc
            ld   (last_stored_line),de
            call open_gap
            call shift_program_end
            ex   de,hl
            ld   (hl),c
            inc  hl
            ld   (hl),b
            pop  de
            call store_next_word
            inc  hl
            ex   de,hl
            pop  hl
            dec  bc
            dec  bc
            dec  bc
            dec  bc
            ldir
            ret

; shift_program_end: move the pointers to the program's end, the variables and the arrays.
; In:       BC = by how much
; Corrupts: AF, HL
shift_program_end:
            ld   hl,program_end
            call shift_pointer
            call shift_pointer

; shift_pointer
; In:       HL = where a pointer is kept, BC = what to add to it
; Out:      HL = the next pointer's place
; Corrupts: AF
shift_pointer:
            ld   a,(hl)
            add  a,c
            ld   (hl),a
            inc  hl
            ld   a,(hl)
            adc  a,b
            ld   (hl),a
            inc  hl
            ret

; empty_program, set_program_end, drop_variables: leave no program or one that ends at HL, and no variables after it.
; Corrupts: HL
empty_program:
            ld   hl,0
            ld   (PROGRAM),hl
            ld   hl,PROGRAM
            ld   (last_stored_line),hl
            ld   l,lo(PROGRAM+2)
set_program_end:
            ld   (program_end),hl
drop_variables:
            ld   (basic_variables),hl
            ld   (basic_arrays),hl
            ld   (basic_arrays_end),hl
            ret

; prepare_edit: before the program first changes, undo all that points into it.
; Corrupts: AF
prepare_edit:
            ld   a,(program_has_run)
            or   a
            ret  z
            push bc
            push de
            push hl
            ld   ix,own_text                ; variables outlive an edit
            call each_descriptor
            call reset_control
            call forget_shortcuts
            ld   hl,PROGRAM
            ld   (last_stored_line),hl
            xor  a
            ld   (program_has_run),a
            pop  hl
            pop  de
            pop  bc
            ret

; forget_shortcuts: take out of the program the variable offsets and line addresses that running it has put there.
; Corrupts: all
forget_shortcuts:
            ld   hl,PROGRAM
            ld   bc,(program_end)

; forget_shortcuts_in: the same for a program that lies elsewhere.
; In:       HL, BC = its start and end
; Corrupts: all
forget_shortcuts_in:
            ld   de,-PROGRAM
            ex   de,hl
            add  hl,de
            ld   (scratch_word),hl          ; how far it is from where its line addresses were made
            ex   de,hl
            ld   ix,forget_shortcut

; each_token_in: call a routine for each colon, name and whole number of a program. Damaged lines do not lead outside it.
; In:       HL, BC = the program's start and end; IX = the routine. It gets HL at the token, A = it, and scan_line
; Corrupts: AF, DE, HL
each_token_in:
            call .is_inside
            ret  nc
            ld   a,(hl)
            inc  hl
            or   (hl)
            ret  z
            push hl
            inc  hl
            ld   (scan_line),hl
            inc  hl
            inc  hl
.token:     ld   a,(hl)
            cp   T_REAL
            jr   nc,.skip
            or   a
            call nz,.is_inside
            jr   nc,.ended
            ld   a,(hl)
            push bc
            push hl
            call call_ix
            pop  hl
            pop  bc
.skip:      call skip_token
            jr   .token
.ended:     pop  hl
            dec  hl
            call add_length
            jr   nc,each_token_in           ; by the line's length, as a search goes
            ret
.is_inside: ld   a,l
            sub  c
            ld   a,h
            sbc  a,b
            ret

; each_token: the same for the program in memory. Also corrupts BC.
each_token: ld   hl,PROGRAM
            ld   bc,(program_end)
            jr   each_token_in

; forget_shortcut: for each_token.
forget_shortcut:
            cp   T_LINE_ADDRESS
            jr   z,.address
            sub  T_INTEGER_NAME
            cp   T_ZERO-T_INTEGER_NAME
            ret  nc
            ld   de,0
            cp   T_DEFINT_NAME-T_INTEGER_NAME
            jr   c,.store                   ; a suffix stays
            ld   (hl),T_NAME
            jr   .store
.address:   push hl
            call next_word
            ld   hl,(scratch_word)
            add  hl,de
            ex   de,hl
            call number_of_line_after
            pop  hl
            ld   (hl),T_LINE_NUMBER
.store:     jump store_next_word
