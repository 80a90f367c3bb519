; Output to the streams: 0-7 are windows, 8 is the printer and 9 the file.

NO_WIDTH        equ 255

; use_window, use_any_stream: read an optional `#stream,`, and select that stream or 0 until the caller returns.
; Out:      A and carry as next_char gives them
; Corrupts: IY
use_window: ld   a,PRINTER_STREAM
            jr   use_any_stream.read
use_any_stream:
            ld   a,FILE_STREAM+1
.read:      pace PACE_STREAM
            push bc
            ld   b,a
            ld   c,0
            ld   a,(hl)
            cp   '#'
            jr   nz,.chosen
            call stream_number
            ld   c,a
            call this_char
            call nc,expect_comma
.chosen:    ld   a,c
            pop  bc

; with_stream: select stream A until the caller returns. The caller must have nothing on the stack.
; Out:      A and carry as this_char gives them, for HL
; Corrupts: IY; AF when the caller returns
with_stream:
            call force_stream
            pop  iy                         ; the caller goes on as our subroutine,
            push af
            call .body
            pop  af                         ; and its return comes here
            jr   select_stream
.body:      ld   a,(hl)
            cp   T_COLON+1
            jp   (iy)

; stream_number: read `#stream`.
; In:       B = the first stream that is not allowed
; Out:      A = the stream
; Corrupts: F
stream_number:
            ld   a,'#'
            call expect
            ld   a,b
            jump eval_below

; select_stream, force_stream. Only the second allows for machine code having selected another.
; In:       A = the stream
; Out:      A = the one before
; Corrupts: F
select_stream:
            push hl
            ld   hl,stream
            cp   (hl)
            pop  hl
            ret  z
force_stream:
            push hl
            ld   hl,(stream-1)              ; H = the one before
            ld   (stream),a
            push hl
            cp   PRINTER_STREAM
            call c,TXT_STR_SELECT
            pop  af
            pop  hl
            ret

; stream_position
; Out:      A = the columns used on the current line, B = the stream's width
; Corrupts: F
stream_position:
            ld   a,(stream)
            cp   PRINTER_STREAM
            jr   c,.window
            ld   a,(printer_width)
            ld   b,a
            ld   a,(printer_column)
            jr   z,.done
            ld   b,NO_WIDTH
            ld   a,(file_column)
.done:      dec  a
            ret
.window:    push hl
            push de
            call TXT_GET_CURSOR
            call TXT_VALIDATE               ; a cursor just past the edge is on the next line
            push hl
            call TXT_GET_WINDOW
            ld   a,d
            sub  h
            inc  a
            ld   b,a
            pop  af
            pop  de
            pop  hl
            jr   .done

; make_way: start a new line if C characters will not fit on this one, unless that is empty.
; Corrupts: AF, B
make_way:   call stream_position
            ret  z                          ; the line is empty
            inc  b
            ret  z                          ; NO_WIDTH
            add  a,c
            jr   c,new_line
            cp   b
            ret  c
            jr   new_line

; fresh_line, new_line: start a new line; the first only if this one is not empty.
; Corrupts: AF; fresh_line B
fresh_line: call stream_position
            ret  z
new_line:   ld   a,CHAR_CR
            call put_char
            ld   a,CHAR_LF

; put_char: send A to the current stream.
; Corrupts: AF
put_char:   push hl
            ld   hl,stream
            bit  DEVICE_BIT,(hl)
            jr   nz,.device
            pop  hl
            jp   TXT_OUTPUT
.device:    push bc
            ld   b,a
            bit  FILE_BIT,(hl)
            jr   nz,.file
            ld   hl,printer_column
            cp   ' '
            jr   c,.print                   ; control codes take no column
            ld   a,(printer_width)
            cp   (hl)
            call c,new_line
.print:     call count_column
.busy:      ld   a,b
            call MC_PRINT_CHAR
            jr   c,.done
            ld   a,ESCAPE_KEY               ; or a missing printer would hang the machine
            call KM_TEST_KEY
            jr   z,.busy
            if BASIC_VERSION == 11
            call KM_FLUSH                   ; or the same ESC would reach the prompt too
            else
.flush:     call KM_READ_CHAR
            jr   c,.flush
            endif
            jump break_program
.file:      ld   hl,file_column
            call count_column
            ld   a,b
            push ix
            call CAS_OUT_CHAR
            pop  ix
            jump nc,output_failed
.done:      pop  bc
            pop  hl
            ret

; count_column
; In:       B = a character being sent, HL = where its stream's column is kept
; Corrupts: AF
count_column:
            ld   a,b
            cp   CHAR_CR
            jr   nz,.other
            ld   (hl),1
.other:     cp   ' '
            ret  c
            inc  (hl)
            ret  nz
            dec  (hl)                       ; it stays at 255
            ret

; put_message
; In:       HL = text with bit 7 set on its last character
; Corrupts: AF, HL
put_message:
            ld   a,(hl)
            and  &7F
            call put_char
            bit  7,(hl)
            inc  hl
            jr   z,put_message
            ret

; put_unsigned, put_number_text: send the number in DE, or the number's text at HL of length B, with no space before.
; Corrupts: AF, BC, DE; put_number_text HL
put_unsigned:
            push hl
            ex   de,hl
            call num_text_word
            call put_number_text
            pop  hl
            ret
put_number_text:
            ex   de,hl
            ld   a,(de)
            cp   ' '
            jr   nz,put_text
            inc  de
            dec  b

; put_text: send text.
; In:       DE = text, B = its length
; Corrupts: AF, B, DE
put_text:   inc  b
            jr   .count
.char:      ld   a,(de)
            inc  de
            call put_char
.count:     djnz .char
            ret

; put_spaces
; In:       A = how many
; Corrupts: AF, B
put_spaces: ld   b,a
            inc  b
            jr   .count
.space:     ld   a,' '
            call put_char
.count:     djnz .space
            ret

do_width:   call eval_count
            ld   (printer_width),a
            ret

fn_pos:     ld   b,FILE_STREAM+1
            call stream_argument
            call with_stream
            call stream_position
            inc  a
            jump byte_result

fn_vpos:    ld   b,PRINTER_STREAM
            call stream_argument
            call with_stream
            push hl
            call TXT_GET_CURSOR
            call TXT_VALIDATE
            ld   a,l
            pop  hl
            jump byte_result

            if BASIC_VERSION == 11
fn_copychr: ld   b,PRINTER_STREAM
            call stream_argument
            call with_stream
            call TXT_RD_CHAR
            jump optional_char_result
            else
fn_copychr  equ  error_syntax
            endif

; stream_argument: as stream_number, with a closing bracket. Also corrupts B.
stream_argument:
            call stream_number
            ld   b,a
            call expect_close
            ld   a,b
            ret
