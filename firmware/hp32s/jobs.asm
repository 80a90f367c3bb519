; SOLVE and integration, as the run loop sees them. Such a job calls the function's program as XEQ would, with JOB_BIT set
; in the return; each RTN to it hands one value to formulas/solver.asm or formulas/integrator.asm. Its numbers lie in the
; free memory after the programs. These routines may corrupt any register.

JOB_STEPS       equ 0           ; two digits; 0 until the function has given its first value
JOB_TIES        equ 2
JOB_REALS       equ 3
JOB_LONGS       equ JOB_REALS+5*16
SOLVE_NIBBLES   equ 67          ; the 33.5 and 140 bytes that a real 32S takes
INTEGRAL_NIBBLES equ 280
        assert JOB_REALS+4*16 <= SOLVE_NIBBLES && JOB_LONGS+9*LONG_NIBBLES <= INTEGRAL_NIBBLES

op_function:
        call operand_label
        call is_in_job
        gonc .free
        ?cbit=1 INTEGRAL_BIT jump fail_integral_active
        jump fail_solve_active
.free:  call abandon_job
        fetch variable,2
        store chosen_label,2
        jump enable_lift

op_solve:
        call operand_variable
        call is_in_job
        gonc .free
        ?cbit=1 INTEGRAL_BIT jump fail_solve_in_integral
        jump fail_solve_in_solve
.free:  lc(1) JOB_WALK
        goto start_job

op_integrate:
        call operand_variable
        call is_in_job
        gonc .free
        ?cbit=1 INTEGRAL_BIT jump fail_integral_in_integral
        jump fail_integral_in_solve
.free:  lc(1) JOB_INTEGRAL
; Falls into start_job.

; start_job: goes on at main_loop, which shows the job's name.
; In:       C nibble 0 = the job; variable = its variable
start_job:
        r0=c
        fetch chosen_label,2
        ?c=0 b jump fail_select_function
        call label_address
        ?st=1 RUNNING goyes .nested
        call abandon
.nested:
        case depth,1
        when MAX_DEPTH,fail_too_deep
        fetch variable,2
        store job_variable,2
        call value_of
        r1=a
        b=a w
        call free_nibbles
        ?b#0 w goyes .room
        a=a-con x,16            ; the variable will need its own
        goc .full
.room:  c=r0
        call less_job
.full:  jumpc fail_memory_full
        c=0 x
        ?st=0 RUNNING goyes .caller
        fetch pointer,3
        ?st=0 ONE_LINE goyes .caller
        st=0 ONE_LINE
        st=1 ONE_JOB
.caller:
        cbit=1 JOB_BIT
        call push_return
        st=1 RUNNING
        assign base,1,0
        c=r0
        store job,1
        a=r1
        call unpack
        c=rstk
        lc(5) first_sample
        call run_formula
        jump main_loop

; is_in_job
; Out:      carry set if a job's function is running; C nibble 0 = the job
is_in_job:
        fetch job,1
        ?st=0 RUNNING goyes .no
        ?c#0 p rtnyes
.no:    rtncc

; less_job: take off the memory that a job works in.
; In:       A field X = nibbles; C nibble 0 = a job, or 0
; Out:      A field X; carry set if there were too few
; Corrupts: C
less_job:
        ?cbit=1 INTEGRAL_BIT goyes .integral
        ?c=0 p goyes is_in_job.no
        lc(3) SOLVE_NIBBLES
        goto .less
.integral:
        lc(3) INTEGRAL_NIBBLES
.less:  a=a-c x
        rtn

; skips_input: a job's function asks only the first time that it runs, and never for the job's own variable.
; In:       variable
; Out:      carry set if INPUT must not ask for it
; Corrupts: A, C
skips_input:
        call is_in_job
        rtnnc
        case variable,2
        fetch job_variable,2
        ?a=c b rtnyes
        fetch_address program_end
        d0=c
        c=dat0 b
        assert JOB_STEPS == 0
        ?c#0 b rtnyes
        rtn

; offer_sample: for a formula, which it leaves. The function's program finds the sample in the variable and in the
; whole stack.
; In:       A,B = the sample
offer_sample:
        c=rstk
        call long_round
        call store_in_job_variable
        a=r3
        call set_x
        rept 3
        call op_enter
        endr
        fetch chosen_label,2
        call label_address
        store pointer,3
        jump enable_lift

; store_in_job_variable
; In:       A,B
; Out:      R3 = the real
store_in_job_variable:
        call fit
        fetch job_variable,2
        store variable,2
        jump store_variable

; end_job, end_job_without_root: for a formula, which has put the results in the stack. They go on in the run loop.
; In:       A,B = what the variable is left with
end_job_without_root:
        st=1 NO_ROOT
        goto end_job.end
end_job:
        st=0 NO_ROOT
.end:   c=rstk
        c=rstk
        fetch job,1
        r0=c
        assign job,1,0
        call store_in_job_variable
        call enable_lift
        call last_return
        dat0=a 1
        cbit=0 JOB_BIT
        store pointer,3
        ?c=0 x goyes .keyboard
        ?st=0 NO_ROOT goyes .go_on
        call skip_next
.go_on: ?st=0 ONE_JOB goyes .draw
        st=1 ONE_LINE
.draw:  call draw
        jump run_line.done
.keyboard:
        store line_start,3
        ?st=1 NO_ROOT jump fail_no_root
        call halt
        fetch job_variable,2
        store banner_value,2
        a=r0
        lc(1) BANNER_VARIABLE
        ?abit=0 INTEGRAL_BIT goyes .show
        lc(1) BANNER_INTEGRAL
.show:  store banner,1
        jump run_line.done

; last_unit, shown_unit: one unit of a real's twelfth digit, or of the last digit of X that the display mode shows.
; Both are 0 for 0, except in FIX.
; In:       for last_unit, A,B
; Out:      A,B
; Corrupts: C, D
shown_unit:
        case places,1
        call to_bcd
        d=c a
        call fetch_long_x
        fetch style,1
        assert STYLE_FIX == 0 && STYLE_ALL == 3
        c=c-1 p                 ; only ALL then has bit 1 set: FIX gives 9
        gonc .floating
        call long_one
.floating:
        ?cbit=1 1 goyes last_unit
        c=d a
        goto last_unit.places
last_unit:
        lc(5) &11
.places:
        ?b=0 w rtnyes
        c=a-c a
        call long_one
        a=c a
        rtn
