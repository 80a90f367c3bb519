; Running programs, and the instructions that steer them. These routines may corrupt any register.

BLINK_BIT       equ 11          ; of the timer: it changes four times a second

; resume: R/S, or with ST ONE_LINE a single step. At an INPUT prompt it first stores X.
resume: fetch question,2
        ?c=0 b goyes .go
        store variable,2
        call fetch_x
        call store_variable
        call cancel_question
        call enable_lift
        call skip_next
.go:    st=1 RUNNING
; Falls into clear_banner.

; clear_banner
; Corrupts: C
clear_banner:
        assign banner,1,0
        rtn

; stop_program, halt: the first is for a key, which also takes away what VIEW shows.
; Corrupts: C
stop_program:
        call clear_banner
halt:   st=0 RUNNING
        st=0 PAUSING
        st=0 ONE_JOB
        rtn

; run_program: main_loop's part while ST RUNNING is set. Between two lines, at run_line, RAM is in order.
run_program:
        call draw
run_line:
        ?st=1 KEY_WAITING jump .key
        ?st=1 ON_DOWN jump clear_key
        call blink
        call next_to_run
        store line_start,3
        gonc .line
        call leave_routine
        goto .done
.line:  d0=c
        call skip_line
        cd0ex
        store pointer,3
        call execute
.done:  ?st=0 OVERFLOWED goyes .go_on
        st=0 OVERFLOWED
        fetch flags,3
        ?cbit=1 FLAG_STOP_ON_OVERFLOW jump fail_overflow
        st=1 UNREPORTED
.go_on: ?st=1 ONE_LINE goyes .halt
        ?st=1 PAUSING goyes pause
        ?st=1 RUNNING jump run_line
.halt:  call halt
        jump main_loop
.key:   call is_stop_key
        jumpnc run_line
.stop:  call stop_program
        jump main_loop

; pause: PSE's second, in quarters so that PRGM goes on blinking.
pause:  call draw
        lc(1) 3
        d=c p
.quarter:
        c=d p
        csl a
        csl a
        csl a
        call blink.by_c
        lc(6) SECOND/4
        call set_alarm
.sleep: ?st=1 ON_DOWN jump clear_key
        ?st=0 KEY_WAITING goyes .no_key
        call is_stop_key
        goc run_line.stop
.no_key:
        call has_alarm_rung
        goc .rung
        shutdn
        goto .sleep
.rung:  d=d-1 p
        gonc .quarter
        st=0 PAUSING
        call clear_banner
        jump run_program

; is_stop_key: take a key. While a program runs, only R/S means anything.
; Out:      carry set if it is that
; Corrupts: A, C
is_stop_key:
        call take_key
        lc(2) KEY_RUN
        ?a=c b rtnyes
        rtn

; blink: switch PRGM on or off by the timer, or at .by_c by bit 12 of C.
; Corrupts: A, C
blink:  fetch TIMER,3
        c=c+c a
.by_c:  d0=(5) PRGM_SEGMENT
        a=dat0 1
        abit=0 3
        ?cbit=0 BLINK_BIT+1 goyes .set
        abit=1 3
.set:   dat0=a 1
        rtn

; execute
; In:       A field X = an instruction's code; in a program, line_start and pointer = its line and the next
execute:
        d0=(5) command
        dat0=a x
        ?a=0 xs goyes .number
        call find_routine
        la(5) formulas
        ?c>=a a jump run_formula
.enter: pc=c
.number:
        fetch_address line_start
        d0=c
        call number_on_line
        jump push

; skip_next: pass over the line that would run next, if there is one.
; Corrupts: A, C, D
skip_next:
        call next_to_run
        rtnc
        call skip_line
        cd0ex
        store pointer,3
        rtn

; answer_yes, answer_no: end a test. In a program, no skips a line; from the keyboard, both show.
answer_yes:
        call enable_lift
        ?st=1 RUNNING rtnyes
        call show_note
        dc "YES"
answer_no:
        call enable_lift
        ?st=1 RUNNING goyes skip_next
        call show_note
        dc "NO"

op_return:
        call enable_lift
; Falls into leave_routine.

; leave_routine: go back to the caller or the job, if there is one; otherwise stop at PRGM TOP.
; Corrupts: all registers
leave_routine:
        ?st=0 RUNNING goyes .last
        call last_return
        goc .last
        ?cbit=1 JOB_BIT goyes .job
        dat0=a 1
        store pointer,3
        rtn
.job:   fetch job,1
        ?c=0 p goyes .last      ; a reset has ended it
        lc(5) take_value
        jump run_formula
.last:  call halt
        assign pointer,3,0
        jump abandon

; last_return
; Out:      carry set if there is none; otherwise C field X = the return, A field A = the depth without it, and D0 = depth
; Corrupts: D1
last_return:
        case depth,1
        a=a-1 a
        rtnc
        call find_return
        c=dat1 x
        rtncc

; find_return: keeps D0.
; In:       A field A = a level, from 0
; Out:      D1 = its place in returns
; Corrupts: C
find_return:
        lc(5) returns
        c=c+a a
        c=c+a a
        c=c+a a
        d1=c
        rtn

; push_return: fails if there are too many.
; In:       C field X = a pointer
; Corrupts: A, C, D, D1
push_return:
        d=c x
        case depth,1
        when MAX_DEPTH,fail_too_deep
        call find_return
        a=a+1 a
        dat0=a 1
        c=d x
        dat1=c x
        rtn

op_execute:
        call operand_label
        b=c a
        ?st=1 RUNNING goyes .nested
        call abandon
        st=1 RUNNING
        goto go_to_label
.nested:
        fetch pointer,3
        call push_return
        goto go_to_label
op_go_to:
        call operand_label
        b=c a
        call cancel_question
go_to_label:
        c=b a
        store pointer,3
        jump enable_lift

; operand_label: fails if there is no such label.
; Out:      C field A = its line
operand_label:
        call operand_variable
        jump label_address

op_pause:
        ?st=0 RUNNING rtnyes
        st=1 PAUSING
        rtn

; The pointer stays on the line, and resume moves it on.
op_input:
        call operand_variable
        ?st=0 RUNNING rtnyes
        call skips_input
        jumpc op_recall
        fetch variable,2
        store question,2
        call value_of
        call push
        fetch line_start,3
        store pointer,3
        call halt
        jump disable_lift

op_view:
        call operand_variable
        store banner_value,2
        call enable_lift
        lc(1) BANNER_VARIABLE
; Falls into show_banner.

; show_banner: a program stops here, unless PSE comes next.
; In:       C nibble 0 = the kind of banner
show_banner:
        store banner,1
        call next_to_run
        jumpc halt
        a=dat0 x
        unless OP_PSE,halt
        rtn

; A 32S cannot evaluate an equation, only show it.
op_message:
        fetch flags,3
        ?cbit=0 FLAG_MESSAGES jump fail_invalid_equation
        fetch line_start,3
        store banner_value,3
        lc(1) BANNER_MESSAGE
        goto show_banner

; The codes of the tests end in 1 to 4 against Y, and 5 to 8 against 0, for: unequal, below, above, equal.
op_test_y:
        call fetch_x_and_y
        call long_subtract
        sethex
        a=b m
        goto test_sign
op_test_0:
        call fetch_x
test_sign:
        lc(4) %0001             ; bit n is set if a code that ends in n, modulo 4, holds
        ?a=0 m goyes .choose
        lc(4) %1010
        ?a=0 s goyes .choose
        lc(4) %0110
.choose:
        b=c p
        call operand_bit
        c=c&b p
        ?c=0 p jump answer_no
        jump answer_yes

; operand_bit
; Out:      C nibble 0 = 2 to the power of the code's last two bits
; Corrupts: A
operand_bit:
        case command,1
        lc(1) 1
        ?abit=0 0 goyes .twos
        c=c+c p
.twos:  ?abit=0 1 rtnyes
        c=c+c p
        c=c+c p
        rtn

op_set_flag:
        call operand_flag
        c=c!a x
        goto op_clear_flag.store
op_clear_flag:
        call operand_flag
        a=-a-1 x
        c=c&a x
.store: dat0=c x
        jump enable_lift
op_is_flag_set:
        call operand_flag
        c=c&a x
        ?c=0 x jump answer_no
        jump answer_yes

; operand_flag
; Out:      A field X = the flag's bit; C field X = the flags, and D0 their address
operand_flag:
        fetch command,1
        a=0 a
        a=a+1 a
        goto .count
.double:
        a=a+a a
.count: c=c-1 p
        ?c#0 p goyes .double
        fetch flags,3
        rtn

; ISG counts up and DSE down, in a variable that holds ccccccc.fffii: counter, limit and step.
op_increment:
        call count
        goc skip_in_program
        rtn
op_decrement:
        call count
        rtnc
skip_in_program:
        ?st=1 RUNNING jump skip_next
        rtn

; count: ISG's and DSE's common part. Their codes differ in bit 5.
; Out:      carry set if the new counter is above the limit
count:  call operand_variable
        call value_of
        r0=a
        call unpack
        call long_fraction_part
        a=0 s
        call pack
        r1=a                    ; the fraction
        call unpack
        goto .aligned
.shift: bsr w
.aligned:
        a=a+1 a
        goc .control
        ?b#0 w goyes .shift
.control:
        c=b w
        r2=c                    ; fffii, from nibble 14 down
        p= 9
        b=0 wp
        bsl w
        bsl w
        bsl w
        b=0 s
        p= 13
        ?b#0 w goyes .step
        b=b+1 p
.step:  a=0 w
        a=a+1 a
        call normalise
        fetch command,3
        ?cbit=0 5 goyes .up
        a=a-1 s
.up:    call pack
        c=r0
        call unpack_both
        call long_swap
        r0=c
        call long_integer_part
        c=r0
        call long_add
        call pack
        r0=a                    ; the new counter
        c=r1
        c=a s
        call unpack_both
        call long_add
        call pack
        sethex
        call store_variable
        call enable_lift
        c=r2
        p= 11
        c=0 wp
        b=c w
        a=0 w
        p= 0
        la(1) 2
        setdec
        call normalise
        call pack
        c=r0
        call unpack_both
        call long_subtract
        sethex
        ?a#0 s rtnyes
        rtn
