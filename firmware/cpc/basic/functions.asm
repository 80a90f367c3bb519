; The table of functions, and the numeric ones.

LAST_PLAIN_FUNCTION equ &1D                 ; from 0: one argument in brackets
FIRST_BARE_FUNCTION equ &40                 ; no argument
FIRST_LONG_FUNCTION equ &71                 ; several arguments, or a stream
LONG_FUNCTIONS      equ 15

; call_function
; In:       HL at T_FUNCTION
; Out:      the value
; Corrupts: AF, B
call_function:
            inc  hl
            ld   b,(hl)
            call next_char
            ld   a,b
            cp   LAST_PLAIN_FUNCTION+1
            jr   nc,.other
            push af
            call eval_bracket
            pop  af
            push hl                         ; so a function of one argument need not keep it
            call .plain
            pop  hl
            bit  STRING_BIT,c
            ret  nz
            pace PACE_FUNCTION
            ret
.plain:     call jump_by_a
            dw   fn_abs,fn_asc,fn_atn,fn_chr,to_integer,fn_cos,to_real,fn_exp
            dw   fn_fix,fn_fre,fn_inkey,fn_inp,fn_int,fn_joy,fn_len,fn_log
            dw   fn_log10,fn_lower,fn_peek,fn_remain,fn_sgn,fn_sin,fn_space,fn_sq
            dw   fn_sqr,fn_str,fn_tan,to_address,fn_upper,fn_val
.other:     sub  FIRST_BARE_FUNCTION
            cp   (.long-.bare)/2
            jr   nc,.long
            pace PACE_BARE_FUNCTION
            call jump_by_a
.bare:      dw   fn_eof,fn_err,fn_himem,fn_inkey_string,fn_pi,fn_rnd,fn_time,fn_xpos,fn_ypos
            if BASIC_VERSION == 11
            dw   fn_derr
            endif
.long:      sub  FIRST_LONG_FUNCTION-FIRST_BARE_FUNCTION
            cp   LONG_FUNCTIONS
            jump nc,error_syntax
            ld   b,a
            call expect_open
            ld   a,b
            pace PACE_LONG_FUNCTION
            call jump_by_a
            dw   fn_bin,fn_dec,fn_hex,fn_instr,fn_left,fn_max,fn_min,fn_pos
            dw   fn_right,fn_round,fn_string,fn_test,fn_testr,fn_copychr,fn_vpos

            macro maths_function entry,microseconds
            ld   hl,entry
            ld   a,microseconds/LONG_STEP
            jr   apply_maths
            endm

fn_atn:     maths_function MATHS_ATAN,PACE_ATN
fn_cos:     maths_function MATHS_COS,PACE_SIN
fn_exp:     maths_function MATHS_EXP,PACE_EXP
fn_log:     maths_function MATHS_LOG,PACE_LOG
fn_log10:   maths_function MATHS_LOG10,PACE_LOG
fn_sin:     maths_function MATHS_SIN,PACE_SIN
fn_sqr:     maths_function MATHS_SQRT,PACE_SQR
fn_tan:     maths_function MATHS_TAN,PACE_TAN

; apply_maths: as a function of one argument.
; In:       HL = the maths entry, A = its delay, as for linger_long
apply_maths:
            call linger_long
            call to_real
            ex   de,hl
            call call_de
            jump maths_result

; call_de: CALL this to call the routine at DE, whose contract then holds.
call_de:    push de
            ret

fn_abs:     call sign_of
            ret  p
            jump negate_value

fn_sgn:     call sign_of
            jump signed_byte_result

fn_fix:     ld   hl,MATHS_FIX
            jr   make_whole
fn_int:     ld   hl,MATHS_FLOOR

; make_whole: as a function of one argument.
; In:       HL = the maths entry that drops the fraction
make_whole: bit  INTEGER_BIT,c
            ret  nz                         ; an integer is whole
            call to_real
            ex   de,hl
            call call_de
            ld   de,accumulator
            ld   c,REAL
            ret  nc                         ; too large to have a fraction

; long_result: make a value of the 4-byte number in the accumulator; an integer if it is small.
; In:       bit 7 of B = its sign
; Corrupts: AF, HL
long_result:
            ld   hl,(accumulator+2)
            ld   a,h
            or   l
            ld   hl,(accumulator)
            jr   nz,.real
            bit  7,h
            jr   nz,.real
            bit  7,b
            call nz,negate
            ex   de,hl
            ld   c,INTEGER
            ret
.real:      ld   hl,accumulator
            ld   a,b
            call MATHS_FROM_LONG
            scf
            jump maths_result

; ROUND(x[,places]): scale by a power of ten, round, and scale back.
fn_round:   call eval_as_real
            call push_value
            push de
            ld   de,0
            call skip_comma
            call z,eval_integer
            call expect_close
            ex   (sp),hl
            ld   (value_top),hl
            call .round
            pop  hl
            ret
.round:     push hl
            ld   hl,39                      ; a real has no more places on either side of the point
            add  hl,de
            ld   bc,-(2*39+1)
            add  hl,bc
            jump c,error_argument
            ld   b,e
            pop  de
            push de
            push bc
            ld   c,REAL
            call to_real
            ex   de,hl
            ld   a,b
            call MATHS_TIMES_TEN_POWER
            call c,MATHS_ROUND
            pop  hl
            pop  de
            ld   c,REAL
            ret  nc                         ; it has no digits that far down
            push hl
            call long_result
            pop  af
            neg
            ret  z
            ld   b,a
            call to_real
            ex   de,hl
            ld   a,b
            call MATHS_TIMES_TEN_POWER
            jump maths_result

; MAX(x,...) and MIN(x,...). The best so far lies on the value stack.
fn_max:     ld   b,-1
            jr   fn_min.first
fn_min:     ld   b,1                        ; how the best so far compares with a better one
.first:     push bc
            call eval
            ld   a,(hl)
            cp   ','
            jr   nz,.close                  ; alone, even a string is its own extreme
            call to_real
            call push_value
            push de
.next:      call skip_comma
            jr   nz,.done
            call eval_as_real
            pop  de
            ex   (sp),hl
            push hl
            push de
            ex   de,hl
            ld   de,accumulator
            call MATHS_COMPARE
            pop  de
            pop  bc
            push de
            cp   b
            ld   hl,accumulator
            call z,copy_real
            pop  de
            pop  hl
            push bc
            push de
            jr   .next
.done:      pop  de
            ld   (value_top),de
            ld   c,REAL
.close:     pop  af
            jump expect_close

; eval_as_real: as eval_as.
eval_as_real:
            ld   c,REAL
            jump eval_as

fn_pi:      ld   de,MATHS_PI

; make_real: as a function with no argument.
; In:       DE = a maths entry that makes a real at (HL)
make_real:  push hl
            ld   hl,accumulator
            call call_de
            pop  hl
            ld   de,accumulator
            ld   c,REAL
            ret

; RND or RND(x)
fn_rnd:     ld   a,(hl)
            cp   '('
            jr   nz,.step
            call eval_bracket
            call sign_of
            jr   z,.last
            call m,seed_random              ; a negative x seeds first
.step:      pace PACE_RND
            ld   de,MATHS_RANDOM
            jr   make_real
.last:      ld   de,MATHS_LAST_RANDOM
            jr   make_real

do_randomize:
            jr   c,.ask
            call eval
            jr   seed_random
.ask:       push hl
.again:     ld   hl,.question
            call put_message
            call read_reply
            call new_line
            call parse_number
            jr   nc,.again
            ld   a,(hl)
            or   a
            jr   nz,.again
            pop  hl
            jr   seed_random
.question:  dc   "Random number seed ? "

; seed_random
; In:       a value
; Corrupts: AF, BC, DE
seed_random:
            call to_real
            ld   de,MATHS_SEED
            jr   make_real

do_deg:     ld   a,&FF
            jp   MATHS_SET_DEGREES
do_rad:     xor  a
            jp   MATHS_SET_DEGREES

fn_time:    push hl
            call KL_TIME_PLEASE
            ld   (accumulator),hl
            ld   (accumulator+2),de
            ld   b,0
            call long_result
            pop  hl
            ret
