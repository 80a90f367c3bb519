; Opening, reading and closing files, through the cassette entries, which the disc ROM takes over.
; While a file is open, a buffer is borrowed from under HIMEM: the first half for input and the second for output.

BUFFER_SIZE     equ 4096
TYPE_BITS       equ &0E                     ; of a file's type; bit 0 is set if it is protected
BASIC_FILE      equ 0
BINARY_FILE     equ 2
ASCII_FILE      equ 6
ANY_BLANK       equ &FF

; need_buffer
; Out:      HL = the buffer
; Corrupts: AF, BC, DE
need_buffer:
            ld   hl,(file_buffer)
            ld   a,h
            or   l
            ret  nz
            ld   hl,(himem)
            ld   (lent_himem),hl
            ld   de,-BUFFER_SIZE
            add  hl,de
            jump nc,error_memory
            call set_himem
            ld   hl,(himem)
            inc  hl
            ld   (file_buffer),hl
            ret

; output_half
; In:       DE = the buffer
; Out:      DE = its second half
; Corrupts: AF
output_half:
            ld   a,d
            add  a,hi(BUFFER_SIZE/2)
            ld   d,a
            ret

; is_buffer_in_use
; Out:      not zero if a file is open
; Corrupts: A
is_buffer_in_use:
            ld   a,(file_flags)
            and  1<<INPUT_OPEN|1<<OUTPUT_OPEN
            ret

; file_name: get ready to open a file. A leading ! turns the tape's prompts off.
; In:       DE = the descriptor of its name
; Out:      HL = the name, B = its length, DE = the buffer
; Corrupts: AF, C
file_name:  push de
            call need_buffer
            pop  de
            push hl
            call release
            ld   a,b
            or   a
            jr   z,.prompts
            ld   a,(de)
            cp   '!'
            ld   a,0
            jr   nz,.prompts
            inc  de
            dec  b
            dec  a                          ; &FF: no prompts
.prompts:   call CAS_NOISY
            ex   de,hl
            pop  de
            ret

do_openin:  call eval_string
            push hl
            call open_input
            pop  hl
            cp   ASCII_FILE                 ; OPENIN reads only text
            ret  z
wrong_file_type:
            call abandon_input
            ld   a,ERROR_FILE_TYPE
            jump error

; open_input
; In:       DE = the descriptor of its name
; Out:      file_type and file_length; A = its TYPE_BITS; DE = its load address
; Corrupts: all else
open_input: call file_name
            call CAS_IN_OPEN
            jr   nc,.failed
            ld   (file_type),a
            ld   (file_length),bc
            ld   hl,file_flags
            set  INPUT_OPEN,(hl)
            res  INPUT_ENDED,(hl)
            and  TYPE_BITS
            ret
.failed:    jr   z,input_failed             ; zero: ESC, or the disc ROM's error
already_open:
            call free_buffer
            ld   a,ERROR_FILE_OPEN
            jump error

do_openout: call eval_string

; open_output
; In:       DE = the descriptor of its name
; Corrupts: all but HL
open_output:
            push hl
            call file_name
            call output_half
            call CAS_OUT_OPEN
            jr   nc,.failed
            ld   hl,file_flags
            set  OUTPUT_OPEN,(hl)
            ld   a,1
            ld   (file_column),a
            pop  hl
            ret
.failed:    jr   nz,already_open

; output_failed, input_failed: give up a file and raise the error.
; In:       A and the zero flag as the firmware gave them
output_failed:
            push af
            call abandon_output
            jr   input_failed.raise
input_failed:
            push af
            call abandon_input
.raise:     pop  bc
            bit  6,c                        ; the zero flag
            ld   a,ERROR_FILE_NOT_OPEN
            jump z,error
            ld   a,b
            ld   (disc_error),a
            rlca                            ; bit 7: the disc ROM has shown its message. ESC on tape is 0
            and  1
            ld   b,a
            ld   c,ERROR_BROKEN_IN
            jump error_quietly

; close_files: close those that BASIC opened.
; Corrupts: all but HL
close_files:
            ld   a,(file_flags)
            rra
            call c,do_closein
            ld   a,(file_flags)
            bit  OUTPUT_OPEN,a
            ret  z
do_closeout:
            ld   de,CAS_OUT_CLOSE
            call call_keeping_text
            jr   c,output_closed
            jr   z,output_failed
            jr   output_closed

do_closein: ld   de,CAS_IN_CLOSE
            jr   abandon_input.close

; abandon_files, abandon_output, abandon_input
; Corrupts: all but HL
abandon_files:
            call abandon_input
abandon_output:
            ld   de,CAS_OUT_ABANDON
            call call_keeping_text
output_closed:
            ld   b,~(1<<OUTPUT_OPEN)
            jr   file_closed
abandon_input:
            ld   de,CAS_IN_ABANDON
.close:     call call_keeping_text

; input_closed: note that the input file is closed, and give the buffer back if that is now idle.
; Corrupts: AF, BC, DE
input_closed:
            ld   b,~(1<<INPUT_OPEN|1<<INPUT_ENDED)
file_closed:
            ld   a,(file_flags)
            and  b
            ld   (file_flags),a

; free_buffer: give the buffer back, if it is idle and HIMEM is still just under it.
; Corrupts: AF, BC, DE
free_buffer:
            ld   a,(file_flags)
            and  1<<INPUT_OPEN|1<<OUTPUT_OPEN|1<<LOADING
            ret  nz
            push hl
            call is_buffer_lent
            jr   nz,.done
            ld   (file_buffer),hl
            ld   hl,(lent_himem)
            call set_himem
.done:      pop  hl
            ret

; is_buffer_lent
; Out:      zero and HL = 0 if HIMEM is just under the buffer
; Corrupts: BC, HL
is_buffer_lent:
            ld   hl,(file_buffer)
            ld   bc,(himem)
            scf
            sbc  hl,bc
            ret

do_cat:     push hl
            call abandon_input              ; the catalogue is read as an input file is
            call need_buffer
            ex   de,hl
            call is_buffer_in_use
            call z,output_half              ; where disc menus PEEK the catalogue
            call CAS_CATALOG
            pop  hl
            jr   c,free_buffer
            jr   nz,free_buffer
            jump input_failed

fn_eof:     call read_file_char
            call c,CAS_RETURN               ; it was only a look
            ccf
            sbc  a,a
            jump signed_byte_result

; read_file_char
; Out:      carry and A = the next character; or no carry at the end or with no file open
; Corrupts: F
read_file_char:
            ld   a,(file_flags)
            and  1<<INPUT_ENDED
            ret  nz
            call CAS_IN_CHAR
            ret  c
            jump z,input_failed
            ld   a,(file_flags)             ; the disc ROM would read on past the end mark
            bit  INPUT_OPEN,a
            ret  z
            or   1<<INPUT_ENDED
            ld   (file_flags),a
            ret

; input_ended: raise the error for reading when there is nothing to read.
input_ended:
            ld   a,(file_flags)
            rra
            ld   a,ERROR_END_OF_FILE
            jump c,error
            ld   a,ERROR_FILE_NOT_OPEN
            jump error

; read_file_line: read up to a line end, or 255 characters.
; Out:      carry and the text in line_buffer, and zero if it was cut short; or no carry if the file has ended
; Corrupts: A, BC, HL
read_file_line:
            call read_file_char
            ret  nc
            ld   bc,CHAR_CR<<8|CHAR_CR
            call read_file_text
            jr   nc,.done
            cp   CHAR_CR
            call nz,CAS_RETURN              ; the line was too long: this starts the next
            call z,end_file_item
.done:      inc  b
            dec  b
            scf
            ret

; read_file_text: copy characters to line_buffer, up to a delimiter. NULs are padding.
; In:       A = the first; B, C = delimiters, and C may be ANY_BLANK. CR is one too, unless B is a quote
; Out:      carry and A = the character that was not copied, or no carry at the file's end; B = 0 if the buffer was full
; Corrupts: HL
read_file_text:
            ld   hl,line_buffer
.char:      ld   (hl),0
            cp   b
            jr   z,.stop
            cp   c
            jr   z,.stop
            call is_blank
            jr   nz,.other
            bit  7,c
            jr   nz,.stop
.other:     cp   CHAR_CR
            jr   nz,.text
            bit  1,b                        ; set in a quote, but not in a comma
            jr   z,.stop
.text:      push af
            ld   a,l
            cp   lo(line_buffer+255)
            jr   z,.full
            pop  af
            ld   (hl),a
            or   a
            jr   z,.next
            inc  hl
.next:      call read_file_char
            jr   c,.char
            ld   (hl),0
            ret
.full:      pop  af
            ld   b,0
.stop:      scf
            ret

; end_file_item: use up the blanks after an item, and then a comma or a line end.
; In:       A = the character after the item
; Corrupts: AF
end_file_item:
            cp   ','
            ret  z
            cp   CHAR_CR
            jr   z,.line_end
            call is_blank
            jp   nz,CAS_RETURN
            call read_file_char
            jr   c,end_file_item
            ret
.line_end:  call read_file_char
            ret  nc
            cp   CHAR_LF
            ret  z
            jp   CAS_RETURN

; input_from_file: INPUT #9, as a statement.
input_from_file:
            ld   a,(hl)
            cp   CHAR_QUOTE
            jr   nz,.variable
            call skip_token                 ; a prompt is not shown
            call this_char
            call skip_comma
            ld   a,';'
            call nz,expect
.variable:  call need_variable
            push hl
            push de
            push bc
.space:     call read_file_char
            jump nc,input_ended
            call is_blank
            jr   z,.space
            bit  STRING_BIT,c
            ld   bc,','<<8|ANY_BLANK
            jr   z,.read
            ld   c,b                        ; a string ends only at a comma
            cp   CHAR_QUOTE
            jr   z,.quoted
.read:      call read_file_text
            jr   .ended
.quoted:    call read_file_char
            jump nc,input_ended
            ld   bc,CHAR_QUOTE<<8|CHAR_QUOTE
            call read_file_text
            call c,read_file_char
.ended:     call c,end_file_item
            pop  bc
            bit  STRING_BIT,c
            jr   z,.number
            ld   de,line_buffer
            call measure_text
            call make_temporary
            pop  hl
            call store_string
            jr   .next
.number:    pop  de
            ld   hl,line_buffer
            call assign_item
            jump nc,error_type
.next:      pop  hl
            call skip_comma
            jr   z,.variable
            ret
