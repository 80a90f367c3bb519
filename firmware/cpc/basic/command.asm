; Starting up, and the Ready prompt with its line entry, EDIT and AUTO.

; cold_start: the ROM's entry.
; In:       DE, HL = first and last free byte
cold_start: ld   sp,MACHINE_STACK
            call KL_ROM_WALK                ; background ROMs take their workspace off HL
            push hl
            ld   hl,workspace
            ld   bc,workspace_end-workspace
            call clear_bytes
            pop  hl
            ld   (memory_top),hl
            ld   (himem),hl
            if BASIC_VERSION == 11
            ld   hl,132<<8|1
            else
            ld   hl,hooks_end
.hook:      dec  l
            ld   (hl),OPCODE_RET            ; in every byte: listings tell a 464 by the one at &AC08
            jr   nz,.hook
            ld   (hl),b                     ; 0, as if a line had just ended
            assert lo(drops_spaces) == 0 && ready_hook == drops_spaces+1,"the loop ends on drops_spaces"
            ld   hl,132<<8|0                ; so the first item goes after an empty line, as on a 464
            endif
            ld   (printer_column),hl        ; and printer_width
            ld   a,1
            ld   (file_column),a
            ld   hl,TOKENS
            ld   (memory_bottom),hl
            ld   hl,PROGRAM-1
            ld   (program_base),hl
            ld   (hl),b
            call MATHS_RESET_SEED
            call new_program
            call reset_expression
            ld   de,240                     ; the last 16 characters are the user's at first
            call symbol_after
            if BASIC_VERSION == 10
            ld   hl,(himem)
            ld   (first_himem),hl
            endif
            ld   hl,.banner
            call put_message
            jr   basic_ready
.banner:    dc   " BASIC 1.",'0'+BASIC_VERSION-10,CHAR_CR,CHAR_LF,CHAR_LF

do_new:     call expect_end
            call new_program
            call abandon_files

; basic_ready: end whatever was running and wait for commands.
basic_ready:
            ld   sp,MACHINE_STACK
            if BASIC_VERSION == 10
            call ready_hook
            endif
            call reset_expression
            call enter_direct_mode
            ld   (auto_step),hl             ; 0
            ld   a,(is_protected)
            or   a
            call nz,new_program             ; a protected program never outlives its run
            call reset_text
            ld   hl,.ready
            call put_message
            jr   command_loop
.ready:     dc   "Ready",CHAR_CR,CHAR_LF

command_loop:
            ld   hl,(auto_step)
            ld   a,h
            or   l
            jr   nz,offer_auto_line
            ld   (line_buffer),a
            call KM_DISARM_BREAK            ; ESC belongs to the editor now
            call edit_buffer
            jr   nc,command_loop

; take_command: store or run the line in line_buffer.
take_command:
            call new_line
            call take_numbered_line
            jr   c,command_loop
            call tokenise
            call disown_direct_frames
            call arm_break
            ld   hl,program_has_run
            ld   (hl),1                     ; a command may leave addresses in the program too
            ld   hl,TOKENS
            jump run_statement

; AUTO [line][,step]
do_auto:    ld   de,10
            call optional_line_number
            ld   (auto_line),de
            ld   de,10
            call skip_comma
            call z,line_number
            call expect_end
            ex   de,hl
            ld   (auto_step),hl

; offer_auto_line: hand AUTO's next number to the editor, with its line if there is one.
; In:       HL = auto_step
offer_auto_line:
            ld   de,(auto_line)
            add  hl,de
            ld   (auto_line),hl
            jr   nc,.offer
            ld   hl,0                       ; this is the last number that there is
            ld   (auto_step),hl
.offer:     call find_line
            jr   c,edit_line
            call list_line_number
            jr   edit_listed

do_edit:    call line_number
            call expect_end
            call need_line

; edit_line: hand a line of the program to the editor, and go on as for a typed line.
; In:       HL = the line
edit_line:  call list_line
edit_listed:
            ld   sp,MACHINE_STACK
            call enter_direct_mode
            call KM_DISARM_BREAK
            ld   hl,line_buffer
            push hl
            call parse_line_number
            ld   a,l
            sub  lo(line_buffer-1)          ; the cursor starts after the number and its space
            pop  hl
            call .editor
            jr   c,take_command
            call new_line
            jump basic_ready
.editor:    rst  LOW_JUMP
            dw   ed_edit_from+&8000         ; with the upper ROM off

; edit_buffer: let the user edit line_buffer.
; Out:      carry unless ESC was pressed; HL = line_buffer
; Corrupts: AF
edit_buffer:
            ld   hl,line_buffer
            jp   EDIT_LINE

; take_numbered_line: store or delete the line in line_buffer, if it has a number.
; Out:      carry if that is done or the line is blank; else HL = its first character
; Corrupts: AF, BC, DE
take_numbered_line:
            ld   hl,line_buffer
            call skip_blanks
            or   a
            scf
            ret  z
            call parse_line_number
            ret  nc
            push de
            push hl
            call skip_blanks
            pop  hl
            or   a
            jr   z,.delete                  ; a number alone
            ld   a,(hl)
            cp   ' '
            jr   nz,.text
            inc  hl                         ; one space after the number is not stored
.text:      call tokenise
            pop  de
            ld   hl,TOKENS
            call store_line
            scf
            ret
.delete:    pop  de
            ld   hl,(auto_step)
            ld   a,h
            or   l
            call z,need_line                ; under AUTO an empty line is no error
            ld   b,d
            ld   c,e
            call delete_lines
            scf
            ret

; enter_direct_mode
; Out:      HL = 0
; Corrupts: nothing else
enter_direct_mode:
            ld   hl,0
            ld   (basic_current_line),hl
            ret

; is_direct
; Out:      zero in direct mode; no carry
; Corrupts: A
is_direct:  ld   a,(basic_current_line+1)
            or   a
            ret

; reset_text: make stream 0 fit for a message.
; Corrupts: AF, B, HL
reset_text: xor  a
            call force_stream
            xor  a
            call TXT_SET_GRAPHIC
            call TXT_VDU_ENABLE
            jump fresh_line
