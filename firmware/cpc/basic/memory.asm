; HIMEM, and the ways out to memory, ports and machine code.

MOST_PARAMETERS equ 32
NO_ROMS         equ &FF                     ; the ROM byte of a far address in RAM

fn_himem:   ld   de,(himem)
            jump unsigned_result

; MEMORY address
do_memory:  call eval_address
            push hl
            ld   hl,(memory_top)
            call .not_above
            call TXT_GET_M_TABLE
            jr   nc,.buffer
            dec  hl
            push de
            ld   de,(himem)
            call compare_hl_de
            pop  de
            call nc,.not_above              ; it may not rise into the user's characters
.buffer:    ld   hl,(file_buffer)
            dec  hl
            call compare_hl_de
            jr   nc,.set                    ; a buffer above the new HIMEM is kept for later files
            call is_buffer_in_use
            jump nz,error_memory
            ld   hl,0
            ld   (file_buffer),hl
.set:       ex   de,hl
            call set_himem
            pop  hl
            ret
.not_above: call compare_hl_de              ; Memory full if DE is above HL
            ret  nc
            jump error_memory

; set_himem: move HIMEM, and the strings with it.
; In:       HL = its new value
; Corrupts: AF, BC, DE, HL
set_himem:  push hl
            call collect
            ld   hl,(heap_top)
            ld   de,(heap_floor)
            call distance
            ld   hl,(basic_arrays_end)
            add  hl,bc                      ; the lowest that leaves room for the strings
            ex   de,hl
            pop  hl
            call do_memory.not_above
            ld   (himem),hl
            jump collect_to

fn_peek:    call to_address
            ex   de,hl
            rst  RAM_LAM                    ; BASIC's ROM lies over the screen
            jump byte_result

do_poke:    call eval_address
            call next_byte
basic_poke_store:
            ld   (de),a
            ret

fn_inp:     call to_address
            ld   b,d
            ld   c,e
            in   a,(c)
            jump byte_result

do_out:     call port_and_byte
            out  (c),a
            ret

; WAIT port,mask[,inversion]
do_wait:    call port_and_byte
            ld   d,a
            call skip_comma
            ld   a,0
            call z,eval_byte
            ld   e,a
.poll:      in   a,(c)
            xor  e
            and  d
            ret  nz
            call yield_to_events
            jr   .poll

; port_and_byte: evaluate `port,byte`.
; Out:      BC, A
; Corrupts: F, DE
port_and_byte:
            call eval_address
            ld   b,d
            ld   c,e
            jump next_byte

; do_rsx: as a statement, but HL is at the bar.
do_rsx:     push hl
            inc  hl
            inc  hl
            call KL_FIND_COMMAND
            ld   a,ERROR_NO_COMMAND
            jump nc,error
            ex   de,hl
            pop  hl
            call skip_token
            call this_char
            jr   do_call.parameters

; CALL address[,parameter,...]. The parameters are laid out downwards, so that IX points at the last.
do_call:    call eval_address
            ld   c,NO_ROMS
.parameters:
            ld   (far_address),de
            ld   a,c
            ld   (far_rom),a
            ld   bc,line_buffer+2*MOST_PARAMETERS
.parameter: call skip_comma
            jr   nz,.call
            ld   a,c
            cp   lo(line_buffer)
            jump z,error_syntax
            push bc
            call eval
            ex   de,hl
            bit  STRING_BIT,c
            call nz,own_text                ; a string passes its descriptor, as with @
            ex   de,hl
            bit  STRING_BIT,c
            call z,to_address
            pop  bc
            dec  bc
            ld   a,d
            ld   (bc),a
            dec  bc
            ld   a,e
            ld   (bc),a
            jr   .parameter
.call:      call expect_end
            push bc
            pop  ix
            ld   a,lo(line_buffer+2*MOST_PARAMETERS)
            sub  c
            srl  a                          ; how many
            ld   c,a
            ld   a,MOST_PARAMETERS          ; listings set B this way: only with 32 does SCR HW ROLL roll down
            sub  c
            ld   b,a
            ld   a,c
            ld   sp,MACHINE_STACK           ; the routine finds SP at &BFF8, as on the original
            push hl
            rst  FAR_CALL
            dw   far_address
            ld   hl,temporaries             ; the strings that were passed are done with
            ld   (temporary_top),hl
            pop  hl
            jump next_statement.end
