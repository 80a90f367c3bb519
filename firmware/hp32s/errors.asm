; Messages. A text follows the call that shows it.

macro failure text
        call fail
        dc text
endm

; The fail_ routines: as fail, each with its text.
fail_divide_by_0:       failure "DIVIDE BY 0"
fail_sqrt_negative:     failure "SQRT(NEG)"
fail_log_0:             failure "LOG(0)"
fail_log_negative:      failure "LOG(NEG)"
fail_invalid_power:     failure "INVALID y^x"
fail_invalid_index:     failure "INVALID (i)"
fail_invalid_equation:  failure "INVALID EQN"
fail_nonexistent:       failure "NONEXISTENT"
fail_duplicate_label:   failure "DUPLICAT. LBL"
fail_too_deep:          failure "XEQ OVERFLOW"
fail_memory_full:       failure "MEMORY FULL"
fail_no_variables:      failure "ALL VARS=0"
fail_no_labels:         failure "NO LABELS"
fail_invalid_data:      failure "INVALID DATA"
fail_invalid_factorial: failure "INVALID x!"
fail_statistics:        failure "STAT ERROR"
fail_select_function:   failure "SELECT FN"
fail_no_root:           failure "NO ROOT FND"
fail_solve_active:      failure "SOLVE ACTIVE"
fail_solve_in_solve:    failure "SOLVE(SOLVE)"
fail_integral_active:
        call fail
        dc CH_INTEGRAL,"FN ACTIVE"
fail_integral_in_solve:
        call fail
        dc "SOLVE(",CH_INTEGRAL,"FN)"
fail_solve_in_integral:
        call fail
        dc CH_INTEGRAL,"(SOLVE)"
fail_integral_in_integral:
        call fail
        dc CH_INTEGRAL,"(",CH_INTEGRAL,"FN)"

; fail: show an error. A running program stops on the line that failed. Does not return.
; In:       the text, after the call; any P and mode
fail:   p= 0
        sethex
        c=rstk
        store banner_value,4
        assign banner,1,BANNER_ERROR
        ?st=0 RUNNING jump main_loop
        fetch line_start,3
        store pointer,3
.stop:  assign banner,1,BANNER_PROGRAM_ERROR
        call halt
        call abandon_job
        jump main_loop

; fail_overflow: stop a program after the line that overflowed. Does not return.
fail_overflow:
        assign banner_value,4,text_overflow
        jump fail.stop

text_overflow:
        dc "OVERFLOW"

; show_note: show a message that is no error. Returns to the caller's caller.
; Corrupts: C
show_note:
        c=rstk
        store banner_value,4
        assign banner,1,BANNER_NOTE
        rtn

; dismiss_message: take away a warning, an error or a note.
; Out:      carry set if a text was showing
; Corrupts: A, C
dismiss_message:
        case warning,1
        c=0 a
        dat0=c 1
        acex a
        d0=(5) banner
        a=dat0 1
        a=a-con a,BANNER_NOTE
        goc .no_text
        a=0 a
        dat0=a 1
        rtnsc
.no_text:
        la(1) WARNING_OVERFLOW
        ?a=c p rtnyes
        rtn
