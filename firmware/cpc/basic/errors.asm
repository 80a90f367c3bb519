; Raising, trapping and reporting errors.

ERROR_NEXT              equ 1
ERROR_SYNTAX            equ 2
ERROR_RETURN            equ 3
ERROR_DATA              equ 4
ERROR_ARGUMENT          equ 5
ERROR_OVERFLOW          equ 6
ERROR_MEMORY            equ 7
ERROR_NO_LINE           equ 8
ERROR_SUBSCRIPT         equ 9
ERROR_DIMENSIONED       equ 10
ERROR_DIVISION          equ 11
ERROR_NOT_DIRECT        equ 12
ERROR_TYPE              equ 13
ERROR_STRING_SPACE      equ 14
ERROR_STRING_LENGTH     equ 15
ERROR_TOO_COMPLEX       equ 16
ERROR_CANNOT_CONTINUE   equ 17
ERROR_NO_FUNCTION       equ 18
ERROR_RESUME_MISSING    equ 19
ERROR_RESUME            equ 20
ERROR_DIRECT_IN_FILE    equ 21
ERROR_OPERAND           equ 22
ERROR_LINE_LENGTH       equ 23
ERROR_END_OF_FILE       equ 24
ERROR_FILE_TYPE         equ 25
ERROR_NEXT_MISSING      equ 26
ERROR_FILE_OPEN         equ 27
ERROR_NO_COMMAND        equ 28
ERROR_WEND_MISSING      equ 29
ERROR_WEND              equ 30
ERROR_FILE_NOT_OPEN     equ 31
ERROR_BROKEN_IN         equ 32
ERROR_UNKNOWN           equ 33
            assert REAL_IMPROPER == ERROR_ARGUMENT && REAL_OVERFLOW == ERROR_OVERFLOW,"the maths' errors are raised as they come"
            assert REAL_ZERO_DIVISOR == ERROR_DIVISION

error_syntax:
            ld   a,ERROR_SYNTAX
            jr   error
error_argument:
            ld   a,ERROR_ARGUMENT
            jr   error
error_overflow:
            ld   a,ERROR_OVERFLOW
            jr   error
error_memory:
            ld   a,ERROR_MEMORY
            jr   error
error_subscript:
            ld   a,ERROR_SUBSCRIPT
            jr   error
error_type: ld   a,ERROR_TYPE
            jr   error

do_error:   call eval_count

; error: give up the running statement, and go to the handler or report.
; In:       A = the error. At error_quietly, C = the error and B = 1
error:      ld   c,a
            ld   b,0
error_quietly:
            ld   sp,MACHINE_STACK
            ld   a,b
            ld   (error_is_quiet),a
            push bc
            if BASIC_VERSION == 10
            ld   a,c
            ld   e,c
            call error_hook
            endif
            call reset_expression
            call end_load
            ld   hl,(basic_current_line)
            ld   (failed_line),hl
            call current_line_number
            ld   (basic_error_line),de
            pop  bc
            ld   a,c
            ld   (basic_error_number),a     ; last, since a debugger that watches ERR then reads the rest
            call can_trap
            ld   hl,(statement_start)
            jr   z,.fatal
            ld   a,(in_handler)
            xor  &FF                        ; an error within the handler is fatal
            jr   z,.fatal
            ld   (in_handler),a
            ld   (error_statement),hl
            ld   de,(error_handler)
            jump goto_line
.fatal:     call suspend_program            ; CONT tries the statement again
basic_error_report:
            call reset_text
            ld   a,(error_is_quiet)
            or   a
            jr   z,.tell
.ready:     jump basic_ready
.tell:      ld   a,(basic_error_number)
            call put_error
            call put_line_of_message
            ld   a,(is_protected)
            or   a
            jr   nz,.ready                  ; the editor would show a protected line
            call is_direct
            jr   z,.ready
            ld   a,(basic_error_number)
            sub  ERROR_SYNTAX
            jr   nz,.ready
            ld   (basic_error_number),a     ; 0, as on the original
            ld   hl,(basic_current_line)
            dec  hl
            dec  hl
            jump edit_line

; can_trap
; Out:      not zero if a program with an error handler is running
; Corrupts: A
can_trap:   call is_direct
            ret  z
            ld   a,(error_handler+1)
            or   a
            ret

; warn: deal with a failed real operation. Overflow and division by zero only print their message, unless trapped.
; In:       A = the error
; Corrupts: AF, BC
warn:       ld   c,a
            cp   ERROR_ARGUMENT
            jump z,error
            call can_trap
            ld   a,c
            jump nz,error
            xor  a
            call with_stream                ; the message goes to the screen, even within PRINT #8
            push hl
            ld   a,c
            call put_error
            pop  hl
            jump new_line

; put_line_of_message: end a message with " in 10" if a program is running, and a new line.
; Corrupts: AF, BC, DE, HL
put_line_of_message:
            call is_direct
            jump z,new_line
            ld   hl,.in
            call put_message
            call current_line_number
            call put_unsigned
            jump new_line
.in:        dc   " in "

; put_error
; In:       A = the error
; Corrupts: AF, B, HL
put_error:  cp   ERROR_UNKNOWN
            jr   c,.known
            ld   a,ERROR_UNKNOWN
.known:     ld   b,a
            ld   hl,error_messages
            jr   .count
.skip:      bit  7,(hl)                     ; past one message
            inc  hl
            jr   z,.skip
.count:     djnz .skip
            jump put_message

; on_error: ON ERROR GOTO line, as a statement, but HL is at ERROR.
on_error:   call next_char
            ld   a,T_GOTO
            call expect
            call line_target
            ld   (error_handler),de
            ret

; ON ERROR GOTO 0. Within the handler it raises the error again, as from its own line.
do_on_error_goto_0:
            ld   de,0
            ld   (error_handler),de
            ld   a,(in_handler)
            or   a
            ret  z
            call leave_handler
            ld   (statement_start),hl
            call enter_line_of
            ld   a,(basic_error_number)
            jump error

; RESUME, RESUME NEXT or RESUME line
do_resume:  ld   a,(in_handler)
            or   a
            ld   a,ERROR_RESUME
            jump z,error
            call this_char
            jr   c,.again
            cp   T_NEXT
            jr   z,.next
            call line_target
            call .resume
            jump goto_line
.again:     call .resume
            jump continue_from
.next:      call .resume
            call skip_statement
            jump continue_from
.resume:    xor  a
            ld   (basic_error_number),a

; leave_handler
; Out:      HL = the statement that failed
; Corrupts: AF
leave_handler:
            xor  a
            ld   (in_handler),a
            ld   hl,(error_statement)
            ret

fn_err:     ld   a,(basic_error_number)
            jump byte_result

            if BASIC_VERSION == 11
fn_derr:    ld   a,(disc_error)
            jump byte_result
            endif

fn_erl:     call next_char
            ld   de,(basic_error_line)
            jump unsigned_result

error_messages:
            dc   "Unexpected NEXT"
            dc   "Syntax error"
            dc   "Unexpected RETURN"
            dc   "DATA exhausted"
            dc   "Improper argument"
            dc   "Overflow"
            dc   "Memory full"
            dc   "Line does not exist"
            dc   "Subscript out of range"
            dc   "Array already dimensioned"
            dc   "Division by zero"
            dc   "Invalid direct command"
            dc   "Type mismatch"
            dc   "String space full"
            dc   "String too long"
            dc   "String expression too complex"
            dc   "Cannot CONTinue"
            dc   "Unknown user function"
            dc   "RESUME missing"
            dc   "Unexpected RESUME"
            dc   "Direct command found"
            dc   "Operand missing"
            dc   "Line too long"
            dc   "EOF met"
            dc   "File type error"
            dc   "NEXT missing"
            dc   "File already open"
            dc   "Unknown command"
            dc   "WEND missing"
            dc   "Unexpected WEND"
            dc   "File not open"
            dc   "Broken in"
            dc   "Unknown error"
