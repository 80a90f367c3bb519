; From text to a number, for the tokeniser, VAL, INPUT and READ. Blanks within a decimal do not count.
; Throughout, HL and B are the text that is left and its length.

; Bits of C, while a decimal is read.
NUM_HAS_DIGIT   equ 0
NUM_HAS_POINT   equ 1
NUM_IS_REAL     equ 2
NUM_HAS_SIGN    equ 3
NUM_IS_NEGATIVE equ 7

; num_parse: read a number, with its sign.
; In:       HL = text, B = how many characters there are
; Out:      carry set: HL = just past the number; A = T_REAL and it is at num_value, or another token and it is in DE
;           carry clear: A = 0 if the text does not start like a number, or ERROR_TYPE; HL is kept
;                        or A = REAL_OVERFLOW, with HL past the number and the largest real at num_value
; Corrupts: AF, BC, DE
num_parse:  push hl
            ld   de,0               ; the power of ten
            ld   (num_value),de
            ld   (num_value+2),de
            ld   (num_value+3),de
            call num_peek
            cp   '&'
            jump z,num_parse_based
            call num_parse_sign
.next:      call num_peek_digit
            jr   c,.digit
            cp   '.'-'0'
            jr   nz,.ended
            bit  NUM_HAS_POINT,c
            jr   nz,.ended
            set  NUM_HAS_POINT,c
            set  NUM_IS_REAL,c
            jr   .take
.digit:     set  NUM_HAS_DIGIT,c
            call num_append_digit
            jr   c,.kept
            inc  de
.kept:      bit  NUM_HAS_POINT,c
            jr   z,.take
            dec  de
.take:      call num_take
            jr   .next

.ended:     bit  NUM_HAS_DIGIT,c
            jr   nz,.number
            ld   a,c
            or   a
            jump nz,num_parse_malformed
            pop  hl
            ret
.number:    pop  af
            call num_parse_exponent
            push hl
            bit  NUM_IS_REAL,c
            jr   nz,.real
            ld   hl,(num_value+1)
            ld   a,l
            and  &80
            or   h
            ld   hl,(num_value+3)
            or   h
            or   l
            jr   nz,.real
            ld   de,(num_value)
            bit  NUM_IS_NEGATIVE,c
            jr   z,.integer
            sbc  hl,de
            ex   de,hl
.integer:   pop  hl
            ld   a,T_WORD
            scf
            ret

.real:      ld   a,e                ; the power, held within a byte
            rla
            sbc  a,a
            cp   d
            jr   z,.scale
            ld   e,127
            bit  7,d
            jr   z,.scale
            ld   e,-127
.scale:     ld   a,c
            ld   c,e
            call num_make_real
            pop  hl
            ret  nc
            ld   a,T_REAL
            ret

; num_make_real: real_from_decimal on num_value.
; Corrupts: AF, BC, DE, HL
num_make_real:
            push ix
            push iy
            ld   hl,num_value
            call .in_lower_rom
            pop  iy
            pop  ix
            ret
.in_lower_rom:
            rst  FIRM_JUMP
            dw   real_from_decimal

; num_parse_exponent: take E, a sign and digits, if they are all there.
; In, out:  DE = the power of ten, C = the flags
; Corrupts: AF, B
num_parse_exponent:
            call num_peek
            cp   'E'
            ret  nz
            push bc
            push hl
            call num_take
            call num_parse_sign
            call num_peek_digit
            jr   c,.present
            pop  hl
            pop  bc
            ret
.present:   push de
            ld   de,0
.digit:     push hl
            ld   h,d
            ld   l,e
            add  hl,hl
            add  hl,hl
            add  hl,de
            add  hl,hl
            ld   e,a
            ld   d,0
            add  hl,de
            ex   de,hl
            pop  hl
            ld   a,d
            cp   8
            jr   c,.take
            ld   d,8                ; far more than any line of digits can make up for
.take:      call num_take
            call num_peek_digit
            jr   c,.digit
            ex   (sp),hl
            bit  NUM_IS_NEGATIVE,c
            jr   z,.add
            sbc  hl,de
            jr   .done
.add:       add  hl,de
.done:      ex   de,hl
            pop  hl
            pop  af
            pop  bc
            set  NUM_IS_REAL,c
            ret

; num_parse_sign: take a sign, if there is one.
; Out:      C = its flags
; Corrupts: AF
num_parse_sign:
            call num_peek
            ld   c,1<<NUM_HAS_SIGN
            cp   '+'
            jr   z,num_take
            set  NUM_IS_NEGATIVE,c
            cp   '-'
            jr   z,num_take
            ld   c,0
            ret

; num_peek: look at the next character that is no blank.
; Out:      A = it, in upper case; 0 at the end of the text
; Corrupts: F
num_peek:   push bc
            push hl
            call num_take
            pop  hl
            pop  bc
            cp   'a'
            ret  c
            sub  'a'-'A'
            ret

; num_take: take any blanks and the next character.
; Out:      A = it
; Corrupts: F
num_take:   ld   a,b
            or   a
            ret  z
            dec  b
            ld   a,(hl)
            inc  hl
            cp   ' '+1
            ret  nc
            call is_blank
            jr   z,num_take
            ret

; num_peek_digit
; Out:      A = num_peek's character less '0'; carry if it is a digit
; Corrupts: nothing else
num_peek_digit:
            call num_peek
            sub  '0'
            cp   10
            ret

; num_append_digit: num_value = num_value * 10 + A, if that surely fits in its five bytes: twelve digits do.
; Out:      carry set if it does
; Corrupts: AF
num_append_digit:
            push bc
            ld   c,a
            ld   a,(num_value+REAL_SIZE-1)
            cp   256/10
            jr   nc,.full
            push de
            push hl
            ld   hl,(num_value+2)
            or   h
            or   l
            ld   de,num_value
            ld   a,lo(num_value+REAL_SIZE)  ; the end of the bytes that can change
            jr   nz,.sized
            ld   a,(num_value+1)
            cp   1
            sbc  a,a
            add  a,lo(num_value+3)
.sized:     ld   (num_text),a
.byte:      ld   a,(de)
            ld   l,a
            ld   h,0
            ld   b,h
            ld   a,c
            ld   c,l
            add  hl,hl
            add  hl,hl
            add  hl,bc
            add  hl,hl
            ld   c,a
            add  hl,bc
            ld   c,h
            ld   a,l
            ld   (de),a
            inc  e
            ld   a,(num_text)
            cp   e
            jr   nz,.byte
            pop  hl
            pop  de
            scf
.full:      pop  bc
            ret

; num_parse_based: the rest of num_parse, for & and &H, and &X. The start of the text is on the stack; DE = 0.
num_parse_based:
            call num_take
            call num_peek
            ld   c,2
            cp   'X'
            jr   z,.letter
            ld   c,16
            cp   'H'
.letter:    call z,num_take
            call .peek_digit
            jr   nc,num_parse_malformed
            inc  sp
            inc  sp
.digit:     ex   de,hl
            push bc
.shift:     add  hl,hl
            jr   nc,.shifted
            ld   (num_value),bc     ; anything but 0 marks the overflow
.shifted:   srl  c
            bit  0,c
            jr   z,.shift
            pop  bc
            or   l
            ld   l,a
            ex   de,hl
            call num_take
            ld   a,(hl)             ; here a space ends the number, so that &F AND 3 works
            call is_blank
            call nz,.peek_digit
            jr   c,.digit
            ld   a,(num_value)
            or   a
            jr   nz,.too_large
            bit  1,c
            scf
            ld   a,T_HEX
            ret  z
            dec  a
            assert T_BINARY == T_HEX-1
            ret
.too_large: push hl
            xor  a
            ld   c,127
            call num_make_real
            pop  hl
            ret

; A = the value of the next character, with carry set if it is a digit in base C.
.peek_digit:
            call num_peek_digit
            jr   c,.value
            sub  'A'-'0'
            cp   6
            ret  nc
            add  a,10
.value:     cp   c
            ret

num_parse_malformed:
            pop  hl
            ld   a,ERROR_TYPE
            or   a
            ret
