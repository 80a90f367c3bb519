; Every instruction's routine or formula.

; find_routine
; In:       A field X = an instruction's code, from 100 up
; Out:      C field A = its routine
; Corrupts: B
find_routine:
        b=0 a
        b=a x
        lc(3) OP_MESSAGE
        ?a>=c x goyes .with_operand
        lc(5) plain_routines-4*&100
        goto .index
.with_operand:
        bsr a
        ?a=c xs goyes .message
        lc(5) operand_routines-4*&30
.index: b=b+b a
        b=b+b a
        c=c+b a
        d0=c
        c=0 a
        c=dat0 4
        rtn
.message:
        lc(5) op_message
        rtn

; Rows up to a code, which are of no instruction.
macro unused_until table,row
        rept row-($-table)/4
        dw enable_lift
        endr
endm

; A row a code, from 100.
plain_routines:
        unused_until plain_routines,&01
        dw op_add,op_subtract,op_multiply,op_divide,op_power,op_combinations,op_permutations
        dw op_percent,op_percent_change,op_to_polar,op_to_rectangular
        unused_until plain_routines,&10
        dw op_square_root,op_square,op_reciprocal,op_exp,op_ln,op_ten_power,op_log
        dw op_sin,op_cos,op_tan,op_asin,op_acos,op_atan,op_sinh,op_cosh,op_tanh,op_asinh,op_acosh,op_atanh
        dw op_integer,op_fraction,op_round,op_absolute,op_factorial
        dw op_to_hours,op_to_hms,op_to_degrees,op_to_radians,op_estimate_x,op_estimate_y
        unused_until plain_routines,&30
        dw op_pi,op_last_x,op_random,op_count,op_sum_x,op_sum_y,op_sum_xx,op_sum_yy,op_sum_xy
        dw op_mean_x,op_mean_y,op_weighted_mean,op_deviation_x,op_deviation_y,op_correlation,op_slope,op_intercept
        dw op_enter,op_clear_x,op_accumulate,op_accumulate
        dw op_swap,op_roll_down,op_negate,op_seed,op_clear_variables,op_clear_sums
        unused_until plain_routines,&51
        dw op_test_y,op_test_y,op_test_y,op_test_y,op_test_0,op_test_0,op_test_0,op_test_0
        dw op_return,halt,op_pause
        unused_until plain_routines,&60
        dw op_angle,op_angle,op_angle,op_radix,op_radix,op_all,op_base,op_base,op_base,op_base
        unused_until plain_routines,&70
        dw op_complex_negate,op_complex_reciprocal,op_complex_ln,op_complex_exp
        dw op_complex_sin,op_complex_cos,op_complex_tan
        dw op_complex_add,op_complex_subtract,op_complex_multiply,op_complex_divide,op_complex_power

; A row for 16 codes, from 300; so a function with a letter has two.
macro lettered routine
        dw routine,routine
endm

operand_routines:
        lettered op_store
        rept 4
        lettered op_store_with
        endr
        unused_until operand_routines,&40-&30
        lettered op_recall
        rept 4
        lettered op_recall_with
        endr
        unused_until operand_routines,&50-&30
        lettered op_increment
        lettered op_decrement
        lettered op_input
        lettered op_view
        lettered op_solve
        lettered op_integrate
        unused_until operand_routines,&5D-&30
        dw op_format,op_format,op_format
        unused_until operand_routines,&62-&30
        dw op_set_flag,op_clear_flag,op_is_flag_set
        unused_until operand_routines,&66-&30
        lettered enable_lift
        unused_until operand_routines,&70-&30
        lettered op_function
        lettered op_execute
        lettered op_go_to
routines_end:
