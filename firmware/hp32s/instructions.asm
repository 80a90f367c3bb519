; Every instruction's routine. Typein reads these tables too, to refuse a listing that would lead to not_in_rom.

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

; Rows up to a code that are of no function, or of one that is not in this ROM.
macro missing_until table,row
        rept row-($-table)/4
        dw not_in_rom
        endr
endm

; A row a code, from 100.
plain_routines:
        missing_until plain_routines,&01
        dw op_add,op_subtract,op_multiply,op_divide,op_power
        missing_until plain_routines,&08
        dw op_percent,op_percent_change
        missing_until plain_routines,&10
        dw op_square_root,op_square,op_reciprocal,op_exp,op_ln,op_ten_power,op_log
        missing_until plain_routines,&23
        dw op_integer,op_fraction,op_round,op_absolute
        missing_until plain_routines,&30
        dw op_pi,op_last_x,op_random
        missing_until plain_routines,&41
        dw op_enter,op_clear_x
        missing_until plain_routines,&45
        dw op_swap,op_roll_down,op_negate,op_seed,op_clear_variables,op_nothing ; there are no sums to clear
        missing_until plain_routines,&51
        dw op_test_y,op_test_y,op_test_y,op_test_y,op_test_0,op_test_0,op_test_0,op_test_0
        dw op_return,halt,op_pause
        missing_until plain_routines,&60
        dw op_angle,op_angle,op_angle,op_radix,op_radix,op_all,op_nothing       ; the base is always DEC
        missing_until plain_routines,&80

; A row for 16 codes, from 300; so a function with a letter has two.
macro lettered routine
        dw routine,routine
endm

operand_routines:
        lettered op_store
        rept 4
        lettered op_store_with
        endr
        missing_until operand_routines,&40-&30
        lettered op_recall
        rept 4
        lettered op_recall_with
        endr
        missing_until operand_routines,&50-&30
        lettered op_increment
        lettered op_decrement
        lettered op_input
        lettered op_view
        missing_until operand_routines,&5D-&30
        dw op_format,op_format,op_format
        missing_until operand_routines,&62-&30
        dw op_set_flag,op_clear_flag,op_is_flag_set
        missing_until operand_routines,&66-&30
        lettered enable_lift
        missing_until operand_routines,&72-&30
        lettered op_execute
        lettered op_go_to
        missing_until operand_routines,&80-&30
