; Cassette blocks: finding and writing them, and telling the user.

; cas_fill_buffer: cas_load_block into the input buffer.
; Corrupts: AF, BC, DE, HL
cas_fill_buffer:
            ld   hl,(cas_in+CAS_BUFFER)
            ld   (cas_in+CAS_NEXT),hl
            ; falls through

; cas_load_block: read the input file's next block, or its first if it is not open yet, and take over its header.
; In:       HL = where
; Out:      cy; or nc z and A = 0 on ESC
; Corrupts: AF, BC, DE, HL
cas_load_block:
            call cas_motor_on
            push af
            push hl
.search:    call cas_find_header
            jr   nc,cas_end_block
            call cas_is_wanted
            jr   z,.wanted
            push af
            ld   hl,cas_found_text
            call cas_show_found
            pop  af
            ld   hl,cas_rewind
            call c,cas_print_line
            ld   a,(cas_found+CAS_LAST)
            or   a
            call nz,cas_fresh_line_if_noisy
            jr   .search
.wanted:    ld   hl,cas_loading
            call cas_show_found
            pop  hl
            push hl
            call cas_read_data
            jr   c,.loaded
            call cas_read_error
            jr   c,.search
            jr   cas_end_block
.loaded:    ld   hl,cas_found
            ld   de,cas_in
            ld   bc,CAS_HEADER_SIZE
            ldir
cas_block_done:
            ld   a,(ix+CAS_LAST)
            or   a
            call nz,cas_fresh_line_if_noisy
            scf

; cas_end_block: put the motor back, and leave cas_load_block or cas_save_block.
; In:       cy if all went well; on the stack an address and the motor's old state
cas_end_block:
            pop  hl
            pop  bc
            push af
            ld   a,b
            call cas_set_motor
            pop  af
            jump c,cas_done
            xor  a
            ret

; cas_find_header: read the next good header into cas_found.
; Out:      cy; nc on ESC
; Corrupts: AF, BC, DE, HL
cas_find_header:
            ld   hl,cas_found
            ld   de,CAS_HEADER_SIZE
            ld   a,CAS_HEADER_SYNC
            call cas_read
            ret  c
            call cas_read_error
            jr   c,cas_find_header
            ret

; cas_read_data: read the data that belongs to cas_found.
; In:       HL = where
; Out:      as CAS READ
; Corrupts: AF, BC, DE, HL
cas_read_data:
            ld   de,(cas_found+CAS_COUNT)
            ld   a,d
            or   e
            scf
            ret  z
            ld   a,CAS_DATA_SYNC
            jump cas_read

; cas_is_wanted: compare a header with the input stream's.
; Out:      z if cas_found is the block that the input stream waits for; else cy if that has gone by
; Corrupts: AF, B, DE, HL
cas_is_wanted:
            ld   hl,cas_in
            ld   a,(cas_in+CAS_STATE)
            or   (hl)
            jr   z,.first           ; no name: any file will do
            ld   de,cas_found
            ld   b,CAS_NAME_SIZE
.compare:   ld   a,(de)
            xor  (hl)
            and  ~&20               ; letter case does not matter, nor whether spaces or zeros pad a name
            ret  nz
            inc  de
            inc  hl
            djnz .compare
            or   (ix+CAS_STATE)
            jr   z,.first
            ld   a,(hl)             ; the block numbers follow the names
            inc  a
            ex   de,hl
            cp   (hl)
            ret
.first:     ld   a,(cas_found+CAS_FIRST)
            cp   1
            sbc  a,a
            or   a
            ret

; cas_save_buffer: cas_save_block from the output buffer, which is then empty.
; Corrupts: AF, BC, DE, HL
cas_save_buffer:
            ld   hl,(cas_out+CAS_BUFFER)
            call cas_save_block
            ret  nc
            ld   hl,(cas_out+CAS_BUFFER)
            ld   (cas_out+CAS_NEXT),hl
            ld   hl,0
            ld   (cas_out+CAS_COUNT),hl
            ret

; cas_save_block: write the output file's next block.
; In:       HL = data, IX = cas_out
; Out:      cy nz; or nc z and A = 0 on ESC
; Corrupts: AF, BC, DE, HL
cas_save_block:
            ex   de,hl
            ld   hl,cas_press_record
            ld   a,(ix+CAS_FIRST)
            add  a,a
            ccf
            call nc,cas_prompt
            ret  nc
            call cas_start_motor
            push af
            push de
            jr   nc,cas_end_block
            inc  (ix+CAS_NUMBER)
            ld   hl,cas_saving
            call cas_show_block
            ld   hl,cas_out
            ld   de,CAS_HEADER_SIZE
            ld   a,CAS_HEADER_SYNC
            call cas_write
            jr   nc,.failed
            ld   de,(cas_out+CAS_COUNT)
            ld   a,d
            or   e
            jr   nz,.data
            inc  e                  ; 0 would mean 65536
.data:      pop  hl
            push hl
            ld   a,CAS_DATA_SYNC
            call cas_write
            ld   (ix+CAS_FIRST),0
            jump c,cas_block_done
.failed:    jump cas_end_block

; cas_prompt: unless prompts are off, ask for the deck to be started and wait for a key.
; In:       HL = text
; Out:      cy; or nc z and A = 0 on ESC
; Corrupts: AF, HL
cas_prompt: ld   a,(cas_quiet)
            or   a
            scf
            ret  nz
            call cas_fresh_line
            call cas_print
            ld   hl,cas_play
            call cas_print
.flush:     call km_read_key
            jr   c,.flush
            call txt_cur_on
            call km_wait_key
            call txt_cur_off
            push af
            call cas_fresh_line
            pop  af
            xor  CAS_ESCAPE_CHAR
            ret  z
            scf
            ret

; cas_show_found: cas_show_block for cas_found.
; Corrupts: AF, BC, DE, HL
cas_show_found:
            push ix
            ld   ix,cas_found
            call cas_show_block
            pop  ix
            ret

; cas_show_block: unless prompts are off, write a block's name and number over the last such message.
; In:       HL = the word before them, IX = header
; Corrupts: AF, B, DE, HL
cas_show_block:
            ld   a,(cas_quiet)
            or   a
            ret  nz
            push hl
            ld   hl,cas_wipe_line
            call cas_print
            pop  hl
            call cas_print
            push ix
            pop  de
            ld   a,(de)
            or   a
            ld   hl,cas_unnamed
            call z,cas_print
            ld   b,CAS_NAME_SIZE
.name:      ld   a,(de)
            inc  de
            or   a
            push de
            push bc
            call nz,txt_wr_char     ; control codes in a name are shown, not obeyed
            pop  bc
            pop  de
            djnz .name
            ld   hl,cas_block_text
            call cas_print
            ld   a,(de)
            call .number
            ld   a,' '
            jr   .print
.number:    ld   b,-1
.divide:    inc  b
            sub  10
            jr   nc,.divide
            push af
            ld   a,b
            or   a
            call nz,.number
            pop  af
            add  a,'0'+10
.print:     jp   txt_output

; cas_read_error: report a failed CAS READ.
; In:       A = its code
; Out:      cy to go on; nc if it was ESC
; Corrupts: AF, HL
cas_read_error:
            or   a
            ret  z
            push af
            call cas_fresh_line
            ld   hl,cas_read_error_text
            call cas_print
            pop  af
            add  a,'a'-1
            call txt_output
            call cas_fresh_line
            scf
            ret

; cas_print_line: print the text at HL on a line of its own.
; Corrupts: AF, HL
cas_print_line:
            call cas_fresh_line
            call cas_print
            jr   cas_fresh_line

; cas_fresh_line_if_noisy: cas_fresh_line, unless prompts are off.
; Corrupts: AF
cas_fresh_line_if_noisy:
            ld   a,(cas_quiet)
            or   a
            ret  nz
            ; falls through

; cas_fresh_line: go to the start of a line, unless the cursor is there.
; Corrupts: AF
cas_fresh_line:
            push hl
            call txt_get_cursor
            dec  h
            ld   hl,cas_new_line
            call nz,cas_print
            pop  hl
            ret

; cas_print: print a message.
; In:       HL = text with bit 7 set on its last character
; Out:      cy
; Corrupts: AF, HL
cas_print:  ld   a,(hl)
            and  &7F
            call nz,txt_output
            ld   a,(hl)
            inc  hl
            rla
            jr   nc,cas_print
            ret

CAS_ESCAPE_CHAR equ &FC

cas_press_record:
            dc   "Press REC and "
cas_press_play:
            dc   "Press "
cas_play:   dc   "PLAY then any key: "
cas_loading:
            dc   "Loading "
cas_saving: dc   "Saving "
cas_found_text:
            dc   "Found "
cas_unnamed:
            dc   "Unnamed file"
cas_block_text:
            dc   " block "
cas_rewind: dc   "Rewind tape"
cas_read_error_text:
            dc   "Read error "
cas_ok:     db   " Ok"
cas_new_line:
            dc   13,10
cas_wipe_line:
            dc   13,18
cas_nothing:
            db   &80
