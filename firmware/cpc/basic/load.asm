; LOAD, RUN", MERGE, CHAIN and SAVE.

END_ZEROS       equ 3                       ; one ends the last line, and two the program
LINE_HEAD       equ 4                       ; a line's length and number

            vars line_buffer                ; the numbers of a binary SAVE, while its file is opened
save_address:   ds 2
save_length:    ds 2
save_entry:     ds 2
            endvars

; LOAD name$[,address]
do_load:    call open_with_address
            jr   z,.binary
            call replace_program
            jump basic_ready
.binary:    push hl
            push de
            call make_way_for_file
            pop  hl
            call read_whole_file
            pop  hl
            jump do_closein

; open_with_address: read `name$[,address]` and open the file. Only a binary one takes an address, which is worked out
; with HIMEM already under the buffer.
; Out:      zero and DE = where to load it, if it is binary
; Corrupts: A, BC, DE
open_with_address:
            call eval_string
            push hl
            call reopen_input
            push de
            push af
            call abandon_output
            pop  af
            pop  de
            pop  hl
            xor  BINARY_FILE
            push af
            call z,skip_comma
            call z,eval_address
            call expect_end
            pop  af
            ret

; make_way_for_file: bring HIMEM down under a binary file, by less than the size of the buffer. A file that ends below
; BASIC's memory needs no room.
; In:       DE = where the open file is to go
; Corrupts: all
make_way_for_file:
            ld   hl,(file_length)
            add  hl,de
            jr   c,.above
            ld   bc,-(TOKENS+1)
            add  hl,bc
            ret  nc
.above:     ld   a,d
            or   a
            jr   z,.full                    ; page 0
            dec  de
            ld   hl,(himem)
            scf
            sbc  hl,de
            jr   c,.over_himem              ; into the buffer, or above it
            ld   a,h
            cp   hi(BUFFER_SIZE)
            jr   nc,.full
            call is_buffer_lent
            ex   de,hl
            jump nz,set_himem
.full:      call abandon_input
            jump error_memory
.over_himem:
            ld   hl,(lent_himem)
            call compare_hl_de
            ret  c
            ld   (lent_himem),de            ; when the buffer goes, HIMEM stays under the file
            ret

; reopen_input: as open_input, giving up any file that is open.
reopen_input:
            push de
            call abandon_input
            pop  de
            jump open_input

; read_whole_file
; In:       HL = where
; Corrupts: all
read_whole_file:
            call CAS_IN_DIRECT
            ret  c
            jump input_failed

; run_file: RUN with a file's name, as a statement.
run_file:   call open_with_address
            jr   z,.binary
            call replace_program
            ld   de,PROGRAM-1
            jump run_program
.binary:    ld   (scratch_word),de
            ld   hl,.loader
            jp   MC_BOOT_PROGRAM            ; which calls the loader, and starts what that returns in HL
.loader:    ld   hl,(scratch_word)
            call CAS_IN_DIRECT
            push af
            push hl
            call CAS_IN_CLOSE
            pop  hl
            pop  af
            ret

; check_program_file: insist that the open file holds a program.
; Corrupts: AF
check_program_file:
            ld   a,(file_type)
            and  TYPE_BITS
            ret  z
            cp   ASCII_FILE
            ret  z
            jump wrong_file_type

; MERGE name$
do_merge:   call eval_string
            call expect_end
            call reopen_input
            call check_program_file
            call clear_variables
            call begin_load
            call finish_load
            jump basic_ready

; CHAIN [MERGE] name$[,[line]][,DELETE range]
do_chain:   ld   a,T_MERGE
            call accept
            push af
            call eval_string
            push de
            ld   de,0                       ; the line to run; 0 for the first
            call skip_comma
            jr   nz,.line
            ld   a,(hl)
            cp   T_DELETE
            jr   z,.line
            call is_argument
            call c,eval_address
            call skip_comma
.line:      ld   (chain_line),de
            ld   de,1                       ; the lines to delete; none
            ld   bc,0
            jr   nz,.range
            ld   a,T_DELETE
            call expect
            call line_range
.range:     call expect_end
            pop  hl
            push de
            push bc
            ex   de,hl
            call reopen_input
            call check_program_file
            call abandon_output
            call begin_load
            pop  bc
            pop  de
            call delete_lines
            pop  af
            call nz,empty_program           ; without MERGE the old lines go, but not the variables
            call finish_load
            ld   de,(chain_line)
            ld   a,d
            or   e
            ld   hl,PROGRAM
            call nz,need_line
            dec  hl
            ex   de,hl
            jump start_program

; replace_program: load the open file in the place of the program and its variables.
; Corrupts: all
replace_program:
            call check_program_file
            call new_program
            ld   a,(file_type)              ; a whole file is read past the buffer, so a program may fill that too
            and  TYPE_BITS
            call z,input_closed
            call begin_load

; finish_load: bring in the open file's lines, and end the load.
; Corrupts: all
finish_load:
            ld   a,(file_type)
            ld   hl,is_protected
            rra                             ; bit 0: it is protected
            jr   nc,.read
            ld   (hl),1
.read:      and  TYPE_BITS>>1
            push af
            call nz,read_ascii_program
            pop  af
            call z,read_tokenised_program

; end_load: if a program is being loaded, put the variables back after it and close the file. Errors come here too.
; Corrupts: all
end_load:   ld   hl,file_flags
            bit  LOADING,(hl)
            ret  z
            res  LOADING,(hl)
            ld   hl,(parked_top)
            ld   (heap_top),hl
            ld   hl,(parked_floor)
            ld   (heap_floor),hl
            inc  hl
            ld   de,(parked_variables)
            call distance
            push de
            ld   de,(basic_variables)
            ld   hl,(parked_arrays)
            add  hl,de
            ld   (basic_arrays),hl
            ld   h,d
            ld   l,e
            add  hl,bc
            ld   (basic_arrays_end),hl
            pop  hl
            call move_bytes
            jump do_closein

; begin_load: park the variables under the strings, so that lines can come in without moving them.
; Corrupts: all
begin_load: ld   a,1                        ; so that prepare_edit does its work
            ld   (program_has_run),a
            call prepare_edit
            call collect
            call enter_direct_mode
            ld   hl,file_flags
            set  LOADING,(hl)
            ld   de,(basic_variables)
            ld   hl,(basic_arrays)
            call distance
            ld   (parked_arrays),bc
            ld   hl,(basic_arrays_end)
            call distance
            ld   hl,(heap_top)
            ld   (parked_top),hl
            ld   hl,(heap_floor)
            ld   (parked_floor),hl
            sbc  hl,bc
            call empty_heap                 ; string space now ends under the parked variables
            inc  hl
            ld   (parked_variables),hl
            ex   de,hl
            call drop_variables
            jump move_bytes

; read_ascii_program
; Corrupts: all
read_ascii_program:
            call read_file_line
            ret  nc
            ld   a,ERROR_LINE_LENGTH
            jump z,error
            call take_numbered_line
            jr   c,read_ascii_program
            ld   a,ERROR_DIRECT_IN_FILE
            jump error

; read_tokenised_program: with no program in memory it is read into place. Else it is read into free space and merged from there.
; Corrupts: all
read_tokenised_program:
            ld   bc,(file_length)
            ld   hl,-2
            add  hl,bc
            ret  nc                         ; too short to hold anything
            ld   hl,END_ZEROS
            add  hl,bc
            jump c,error_memory
            ld   b,h
            ld   c,l
            call need_room
            ld   hl,(PROGRAM)
            ld   a,h
            or   l
            jr   nz,.merge
            ld   hl,PROGRAM
            call CAS_IN_DIRECT
            jr   nc,.failed
            ld   hl,PROGRAM
            call end_lines
            call set_program_end
            jump forget_shortcuts
.failed:    push af
            call empty_program
            pop  af
            jump input_failed
.merge:     ld   hl,(heap_floor)
            sbc  hl,bc
            call empty_heap                 ; the line's bytes are free now, for the program to grow into
            inc  hl
            call read_whole_file
            call heap_bottom
            call end_lines
            ld   b,h
            ld   c,l
            call heap_bottom
            call forget_shortcuts_in
.line:      call heap_bottom
            call add_length
            ret  c
            push hl
            ld   hl,-LINE_HEAD-1            ; merging ends at the first length that no line can have
            add  hl,de
            ld   b,h
            ld   c,l
            inc  bc
            pop  hl
            ret  nc
            ld   de,(parked_variables)
            call compare_hl_de
            ret  nc
            push hl
            call heap_bottom
            inc  hl
            call next_word
            inc  hl
            call store_line
            pop  hl
            dec  hl
            call empty_heap
            jr   .line

; end_lines: see that zeros end a file's lines. Its own bytes stay as they are: loaders hide machine code behind false lengths.
; In:       HL = file_length bytes, with room for END_ZEROS after them
; Out:      HL = the end of the program
; Corrupts: AF, BC, DE
end_lines:  ld   de,(file_length)
            add  hl,de
            push hl
            xor  a
            ld   b,END_ZEROS
.last:      dec  hl
            or   (hl)
            djnz .last
            pop  hl
            ret  z
            ld   c,END_ZEROS
            call clear_bytes
            ex   de,hl
            ret

; SAVE name$[,A], SAVE name$,P or SAVE name$,B,address,length[,entry]
do_save:    call eval_string
            push de
            ld   b,BASIC_FILE
            call skip_comma
            jr   nz,.program
            call read_name                  ; the letter was tokenised as a name
            push hl
            ld   hl,(name_token)
            inc  hl
            call next_word
            pop  hl
            ld   a,d
            and  %11011111                  ; in either case
            cp   'A'|&80
            jr   z,.ascii
            cp   'B'|&80
            jr   z,.binary
            cp   'P'|&80
            jump nz,error_syntax
            inc  b                          ; protected
.program:   pop  de
            push bc
            call .open
            ex   (sp),hl
            push hl
            call forget_shortcuts           ; a file holds line numbers, not addresses
            ld   hl,(program_end)
            ld   de,PROGRAM
            call distance
            ex   de,hl
            ld   d,b
            ld   e,c
            ld   bc,0
            pop  af
            jr   .write
.binary:    call expect_comma
            call eval_address
            ld   (save_address),de
            call expect_comma
            call eval_address
            ld   (save_length),de
            ld   de,0
            call skip_comma
            call z,eval_address
            ld   (save_entry),de
            pop  de
            call .open
            push hl
            ld   hl,(save_address)
            ld   de,(save_length)
            ld   bc,(save_entry)
            ld   a,BINARY_FILE
.write:     call CAS_OUT_DIRECT
            jump nc,output_failed
.close:     pop  hl
            jump do_closeout
.ascii:     pop  de
            call .open
            ld   a,FILE_STREAM
            call with_stream
            push hl
            ld   de,1
            ld   bc,65535
            call list_lines
            jr   .close
.open:      call expect_end
            push de
            call close_files
            pop  de
            jump open_output
