; What formulas work on. A row of the table is five nibbles, most often an address, and a kind.
;
; RAM has room for two longs only, M and N. Two more, U and V, are in R0,R1 and R2,R3, and do not outlive a logarithm, an
; exponential or the reduction of an angle.

LONG_NIBBLES    equ 21          ; in memory: five of exponent, 15 digits, and the sign

ONE_DIGIT       equ 0
TWO_DIGITS      equ 1
A_REAL          equ 2
A_LONG          equ 3
BY_UNIT         equ 4           ; one of three longs, for degrees, radians and grads
A_SUM           equ 5           ; of statistics; in nibble 2, how many sums follow it
A_NUMBER        equ 6           ; four digits, and in nibble 0 the exponent plus 3
IN_REGISTERS    equ 7           ; U if 0, or else V
IN_JOB          equ 8           ; added to a kind whose address counts from the end of the programs

SHORT_OPERANDS  equ 12          ; the first rows are mentioned in one nibble, the others in two

macro operand_row name,kind,value
name    equ ($-operands)/6
        con(5) value
        dn kind
endm

macro number_row name,digits,exponent
        operand_row name,A_NUMBER,digits*16+exponent+3
endm

macro job_row name,kind,offset
        operand_row name,IN_JOB+kind,RAM+offset
endm

macro mention row
        if row < SHORT_OPERANDS
        dn row
        else
        dn SHORT_OPERANDS+(row-SHORT_OPERANDS)/16,(row-SHORT_OPERANDS)%16
        endif
endm

operands:
        operand_row X,A_REAL,stack_x
        operand_row Y,A_REAL,stack_y
        operand_row Z,A_REAL,stack_z
        operand_row T,A_REAL,stack_t
        operand_row M,A_LONG,long_m
        operand_row N,A_LONG,long_n
        operand_row U,IN_REGISTERS,0
        operand_row V,IN_REGISTERS,1
        number_row ZERO,0,0
        number_row ONE,&1000,0
        number_row TWO,&2000,0
        job_row BEST,A_REAL,JOB_REALS

        job_row BEST_F,A_REAL,JOB_REALS+16
        job_row OTHER,A_REAL,JOB_REALS+2*16
        job_row SPARE,A_REAL,JOB_REALS+3*16
        job_row DENOMINATOR,A_REAL,JOB_REALS+4*16
        job_row TOTAL,A_LONG,JOB_LONGS
        job_row DOUBT,A_LONG,JOB_LONGS+LONG_NIBBLES
        job_row ESTIMATE,A_LONG,JOB_LONGS+2*LONG_NIBBLES
        job_row COLUMN_0,A_LONG,JOB_LONGS+3*LONG_NIBBLES
        job_row COLUMN_1,A_LONG,JOB_LONGS+4*LONG_NIBBLES
        job_row COLUMN_2,A_LONG,JOB_LONGS+5*LONG_NIBBLES
        job_row COLUMN_3,A_LONG,JOB_LONGS+6*LONG_NIBBLES
        job_row COLUMN_4,A_LONG,JOB_LONGS+7*LONG_NIBBLES
        job_row COLUMN_5,A_LONG,JOB_LONGS+8*LONG_NIBBLES
        job_row STEPS,TWO_DIGITS,JOB_STEPS
        job_row TIES,ONE_DIGIT,JOB_TIES
        operand_row PHASE,ONE_DIGIT,job

        operand_row COUNT,A_SUM,&500
        operand_row SUM_X,A_SUM,&400
        operand_row SUM_Y,A_SUM,&300
        operand_row SUM_XX,A_SUM,&200
        operand_row SUM_YY,A_SUM,&100
        operand_row SUM_XY,A_SUM,&000

        operand_row UNIT,ONE_DIGIT,unit
        operand_row RIGHT_ANGLE,BY_UNIT,right_angles
        operand_row RADIAN,BY_UNIT,radians
        operand_row HALF_PI,A_LONG,right_angles+LONG_NIBBLES
        operand_row RADIAN_IN_DEGREES,A_LONG,radians
        operand_row HUGE,A_LONG,huge

        number_row POINT_004,&4000,-3
        number_row POINT_06,&6000,-2
        number_row POINT_38,&3800,-1
        number_row POINT_4,&4000,-1
        number_row HALF,&5000,-1
        number_row POINT_6,&6000,-1
        number_row POINT_75,&7500,-1
        number_row THREE,&3000,0
        number_row THREE_AND_A_HALF,&3500,0
        number_row SIX,&6000,0
        number_row NINE,&9000,0
        number_row TWELVE,&1200,1
        number_row TWENTY,&2000,1
        number_row THIRTY,&3000,1
        number_row SIXTY,&6000,1
        number_row NINETY_NINE,&9900,1
        number_row HUNDRED,&1000,2
        number_row THREE_HUNDRED,&3000,2
        number_row THOUSAND,&1000,3
        number_row TEN_THOUSAND,&1000,4
        number_row MILLION,&1000,6
        assert ($-operands)/6 <= SHORT_OPERANDS+16*(16-SHORT_OPERANDS),"too many operands for two nibbles"

macro long digits,exponent
        con(5) exponent
        con(16) digits
endm

right_angles:
        long &900000000000000,1
        long &157079632679490,0         ; pi/2
        long &100000000000000,2
radians:
        long &572957795130823,1         ; 180/pi
        long &100000000000000,0
        long &636619772367581,1         ; 200/pi
huge:   long &100000000000000,&2000

; locate: look up the operand that a formula mentions.
; In, Out:  D1 = the formula's next nibble
; Out:      P = its kind; C field A, D field A and D0 = its address or value; decimal mode
locate: sethex
        c=0 a
        c=dat1 1
        d1=d1+ 1
        c=c-con a,SHORT_OPERANDS
        goc .row
        csl a
        c=dat1 1
        d1=d1+ 1
.row:   c=c+c a
        d=c a
        c=c+c a
        d=d+c a
        lc(5) operands+6*SHORT_OPERANDS
        c=c+d a
        d0=c
        c=dat0 a
        d=c a
        d0=d0+ 5
        c=dat0 1
        p=c 0
        ?cbit=0 3 goyes .found
        cbit=0 3
        p=c 0
        fetch_number program_end,3
        d=d+c a
.found: c=d a
        d0=c
        setdec
        rtn

; operand: fetch what a formula mentions. Keeps A and B.
; In, Out:  D1 = the formula's next nibble
; Out:      C,D = the long; decimal mode
operand:
        call locate
        ?p= IN_REGISTERS goyes .registers
        ?p= A_NUMBER goyes .number
        ?p= A_LONG goyes .long
        ?p# BY_UNIT goyes .other
        fetch unit,1
        p=c 0
        c=d a
        d0=c
.unit:  p=p-1
        goc .long
        d0=d0+ 16
        d0=d0+ LONG_NIBBLES-16
        goto .unit
.registers:
        p= 0
        ?d=0 a jump fetch_u
        jump fetch_v
.long:  p= 0
        d0=d0+ 5
        c=dat0 w
        d=c w
        d=0 s
        d0=d0- 5
        c=dat0 a
        rtn
.number:
        p= 0
        d=0 w
        d=c a
        c=0 w
        cdex p
        rept 3
        c=c-1 a
        dsrc
        dsrc
        endr
        rtn
.other: ?p= A_REAL goyes .real
        ?p= A_SUM goyes .sum
        c=0 a
        c=dat0 wp
        jump whole_number
.real:  p= 0
        call long_swap
        a=dat0 w
        call unpack
        jump long_swap
.sum:   p= 0                    ; the last sum lies lowest, and one that is 0 takes no room
        sethex
        fetch sums_map,2
        c=c+c b
        c=c+c b
        d=c b
        fetch_address variables
        d0=c
.next:  d=d-1 xs
        goc .reached
        d=d+d b
        gonc .next
        d0=d0+ 16
        goto .next
.reached:
        d=d+d b
        goc .real
        setdec
        c=0 a
; Falls into whole_number.

; whole_number
; In:       C field X = three decimal digits; decimal mode; any P
; Out:      C,D = their number as a long
whole_number:
        p= 0
        d=0 w
        d=c x
        c=0 w
        ?d=0 w rtnyes
        lc(1) 2
        p= 14
        rept 4
        dsrc
        endr
.next:  ?d#0 p goyes .done
        dsl w
        c=c-1 a
        goto .next
.done:  p= 0
        rtn

; step_save: as the steps of interpreter.asm. Digits are saved from a whole number that fits them.
step_save:
        call locate
        ?p= IN_REGISTERS goyes .registers
        ?p= A_LONG goyes .long
        ?p= A_REAL goyes .real
        c=b w
        cslc
        cslc
        ?a=0 a goyes .digits
        cslc
.digits:
        dat0=c wp
        p= 0
        rtn
.long:  p= 0
        dat0=a a
        d0=d0+ 5
        c=b w
        c=a s
        dat0=c w
        rtn
.real:  p= 0
        call fit
        c=d a
        d0=c
        dat0=a w
        jump unpack
.registers:
        p= 0
        ?d=0 a goyes keep_in_u
        r2=a
        c=b w
        r3=c
        rtn

; keep_in_u
; In:       A,B
; Corrupts: C
keep_in_u:
        r0=a
        c=b w
        r1=c
        rtn

; fetch_u, fetch_v
; Out:      C,D
fetch_u:
        c=r1
        d=c w
        c=r0
        rtn
fetch_v:
        c=r3
        d=c w
        c=r2
        rtn
