; From a number to text, for PRINT, STR$, WRITE and LIST.

NUM_SHORT_DIGITS equ 6              ; that the E form has room for
NUM_FIRST_WEIGHT equ 100000000      ; of nine digits

; num_text_int: the text of the signed word in HL. num_text_word: of the unsigned.
; Out:      HL = a space or a minus sign, the number, and a 0; B = the length without that 0
; Corrupts: AF, C, DE
num_text_int:
            bit  7,h
            jr   z,num_text_word
            ex   de,hl
            xor  a
            ld   h,a
            ld   l,a
            sbc  hl,de
            ld   a,'-'
            jr   num_text_word.signed
num_text_word:
            ld   a,' '
.signed:    ld   (num_text),a
            ld   de,num_text+1
            ld   bc,-10000
            call num_word_digit
            ld   bc,-1000
            call num_word_digit
            ld   bc,-100
            call num_word_digit
            ld   c,-10
            call num_word_digit
            ld   a,l
            add  a,'0'
            ld   (de),a
            inc  de
            ex   de,hl

; num_text_end: end the text at HL, and leave as num_text_int does.
num_text_end:
            ld   (hl),0
            ld   a,l
            ld   hl,num_text
            sub  l
            ld   b,a
            ret

; num_word_digit: write the digit of HL whose weight is -BC at DE, and take it off. Leading zeros are left out.
; Corrupts: AF
num_word_digit:
            ld   a,'0'-1
.count:     inc  a
            add  hl,bc
            jr   c,.count
            sbc  hl,bc
            ld   (de),a
            cp   '0'
            jr   nz,.keep
            ld   a,e
            cp   lo(num_text+1)
            ret  z
.keep:      inc  de
            pace PACE_INTEGER_DIGIT
            ret

; num_text_real: the text of the real at HL: nine digits at most, in plain form if they reach no further than nine
; places from the point. Otherwise as num_text_int.
num_text_real:
            push hl
            ; Scores and counts are mostly small whole numbers, which need no scaling.
            ld   a,(hl)
            inc  hl
            or   (hl)
            jr   nz,.scale
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   a,(hl)
            ld   h,d
            ld   l,e
            set  7,h
            cpl
            sub  255-(REAL_BIAS+16)
            jr   c,.scale
            inc  a
.halve:     dec  a
            jr   z,.word
            srl  h
            rr   l
            jr   nc,.halve

.scale:     pop  hl
            call num_find_digits
            ld   hl,0
            jump z,num_text_word
            ld   hl,num_text
            ld   (hl),' '
            bit  7,b
            jr   z,.signed
            ld   (hl),'-'
.signed:    inc  hl
            call num_count_digits   ; B digits, C of them before the point
            ld   a,c
            dec  a
            cp   NUM_DIGITS
            jr   c,.plain
            rla
            jr   nc,.exponent
            ld   a,b
            sub  c
            cp   NUM_DIGITS+1
            jr   nc,.exponent
            ld   (hl),'0'
            inc  hl
            ld   (hl),'.'
            inc  hl
            dec  c
.zeros:     inc  c
            jr   z,.plain
            ld   (hl),'0'
            inc  hl
            jr   .zeros
.plain:     call .copy
            jump num_text_end

.word:      pop  bc
            ld   a,PACE_WHOLE_REAL_TEXT/LONG_STEP
            call linger_long
            bit  7,d
            jump z,num_text_word
            ld   a,'-'
            jump num_text_word.signed

.exponent:  ld   a,b
            cp   NUM_SHORT_DIGITS+1
            jr   c,.short
            ld   a,NUM_SHORT_DIGITS
            call num_round_digits
            ld   b,NUM_SHORT_DIGITS
.short:     push bc
            ld   c,1
            call .copy
            pop  bc
            dec  c
            call num_write_exponent
            jump num_text_end

; Copy B digits to HL, or C if that is more, with a point after the Cth if any follow it.
.copy:      ld   de,num_digits
            ld   a,b
            cp   c
            jr   nc,.digit
            ld   b,c
.digit:     ld   a,(de)
            inc  de
            ld   (hl),a
            inc  hl
            dec  b
            ret  z
            dec  c
            jr   nz,.digit
            ld   (hl),'.'
            inc  hl
            jr   .digit

; num_count_digits
; In:       num_digits, whose first is not a zero
; Out:      B = how many there are without the zeros at the end
; Corrupts: AF, DE
num_count_digits:
            ld   de,num_digits+NUM_DIGITS
            ld   b,NUM_DIGITS
.back:      dec  de
            ld   a,(de)
            cp   '0'
            ret  nz
            djnz .back
            ret

; num_find_digits: round the real at HL to nine digits, in num_digits.
; Out:      C = how many lie before the point, signed; bit 7 of B = the sign; zero flag set if the real is 0
; Corrupts: A, DE, HL
num_find_digits:
            pace PACE_REAL_TEXT
            push ix
            push iy
            ld   de,num_value
            ld   bc,REAL_SIZE
            push de
            ldir
            pop  hl
            call MATHS_SCALE_DECIMAL
            ld   a,e
            add  a,NUM_DIGITS
            ld   c,a
            push bc
            ld   ix,(num_value)
            ld   hl,(num_value+2)
            ld   iy,num_digits
.digit:     ld   a,h                        ; once nothing is left, the other digits need no work
            or   l
            or   ixh
            or   ixl
            ld   (iy+0),'0'
            jr   z,.next
            ld   a,'0'-1
            ld   bc,-NUM_FIRST_WEIGHT & &FFFF
            ld   de,-NUM_FIRST_WEIGHT >> 16
.count:     inc  a
            add  ix,bc
            adc  hl,de
            jr   c,.count
            ld   (iy+0),a
            ld   bc,NUM_FIRST_WEIGHT & &FFFF
            ld   de,NUM_FIRST_WEIGHT >> 16
            add  ix,bc
            adc  hl,de
            ld   b,ixh
            ld   c,ixl
            ld   d,h
            ld   e,l
            add  ix,ix              ; ten times the rest
            adc  hl,hl
            add  ix,ix
            adc  hl,hl
            add  ix,bc
            adc  hl,de
            add  ix,ix
            adc  hl,hl
.next:      inc  iyl
            ld   a,iyl
            cp   lo(num_digits+NUM_DIGITS)
            jr   nz,.digit
            pop  bc
            pop  iy
            pop  ix
            ld   a,(num_digits)
            cp   '0'
            ret

; num_round_digits: round num_digits to the first A of them, 0 to 8, halves up. The rest become zeros.
; In, out:  C = the digits before the point, which may grow by one
; Corrupts: AF, DE
num_round_digits:
            push hl
            add  a,lo(num_digits)
            ld   l,a
            ld   h,hi(num_digits)
            ld   d,(hl)
            ld   e,l
.clear:     ld   (hl),'0'
            inc  l
            ld   a,l
            cp   lo(num_digits+NUM_DIGITS)
            jr   nz,.clear
            ld   l,e
            ld   a,d
            cp   '5'
            jr   c,.done
.carry:     ld   (hl),'0'
            ld   a,l
            cp   lo(num_digits)
            jr   nz,.up
            inc  l
            inc  c
.up:        dec  l
            inc  (hl)
            ld   a,(hl)
            cp   '9'+1
            jr   z,.carry
.done:      pop  hl
            ret

; num_write_exponent: write E, a sign and two digits for the signed C at HL, and move HL past them.
; Corrupts: AF
num_write_exponent:
            ld   (hl),'E'
            inc  hl
            ld   (hl),'+'
            ld   a,c
            or   a
            jp   p,.size
            ld   (hl),'-'
            neg
.size:      inc  hl
            ld   (hl),'0'-1
.tens:      inc  (hl)
            sub  10
            jr   nc,.tens
            inc  hl
            add  a,'0'+10
            ld   (hl),a
            inc  hl
            ret
