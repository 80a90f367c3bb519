; The templates of PRINT USING and DEC$.

; What num_using_scan found.
NUM_LITERAL         equ 0
NUM_NUMERIC_FIELD   equ 1
NUM_STRING_FIELD    equ 2
NUM_TOO_WIDE        equ 3

NUM_MOST_PLACES     equ 20
NUM_POUND           equ 163

; Bits of num_style.
NUM_SHOWS_PLUS      equ 0
NUM_SIGN_TRAILS     equ 1
NUM_HAS_STARS       equ 2
NUM_HAS_COMMAS      equ 3
NUM_SHOWS_POINT     equ 4
NUM_HAS_EXPONENT    equ 5
NUM_HAS_CURRENCY    equ 6
NUM_IN_POUNDS       equ 7

; num_using_scan: read one element of a template. A numeric field is remembered for num_using_format.
; In:       HL = the rest of the template, B = its length, not 0
; Out:      HL and B moved past the element; A = its kind; C = a literal's character, or a string field's width (0 for
;           the whole string)
; Corrupts: F, DE
num_using_scan:
            push bc
            push hl
            call num_scan_numeric
            jr   nc,.other
            pop  de
            pop  de
            ret
.other:     pop  hl
            pop  bc
            ld   a,(hl)
            inc  hl
            dec  b
            ld   c,0
            cp   '&'
            jr   z,.string
            inc  c
            cp   '!'
            jr   z,.string
            cp   '\'
            jr   z,.backslash
            ld   c,a
            cp   '_'
            jr   nz,.literal
            inc  b
            dec  b
            jr   z,.literal
            ld   c,(hl)
            inc  hl
            dec  b
.literal:   ld   a,NUM_LITERAL
            ret
.backslash: push bc
            push hl
.space:     inc  c
            ld   a,' '
            call num_accept
            jr   z,.space
            ld   a,'\'
            call num_accept
            jr   z,.closed
            pop  hl
            pop  bc
            ld   c,a
            jr   .literal
.closed:    pop  de
            pop  de
.string:    ld   a,NUM_STRING_FIELD
            ret

; num_scan_numeric: read a numeric field: + ** $$ **$ # , . # ^^^^ and a sign, in that order.
; In:       HL and B as for num_using_scan
; Out:      carry set if there is one, and then all as for num_using_scan
; Corrupts: AF, BC, DE, HL
num_scan_numeric:
            ld   c,0                ; the style
            ld   d,c                ; places before the point
            ld   e,c                ; and after
            ld   a,'+'
            call num_accept
            jr   nz,.stars
            set  NUM_SHOWS_PLUS,c
            inc  d
.stars:     ld   a,'*'
            call num_accept
            jr   nz,.money
            call num_accept
            jr   nz,.none
            set  NUM_HAS_STARS,c
            inc  d
            inc  d
            call .currency
            jr   .before
.money:     call .currency
            jr   nz,.plain
            call num_accept
            jr   z,.place
.none:      or   a
            ret
.plain:     ld   a,'#'
            call num_accept
            jr   z,.place
            ld   a,'.'
            call num_accept
            jr   nz,.none
            ld   a,'#'
            call num_accept
            jr   nz,.none
            jr   .decimal

.comma:     set  NUM_HAS_COMMAS,c
.place:     inc  d
.before:    ld   a,'#'
            call num_accept
            jr   z,.place
            ld   a,','
            call num_accept
            jr   z,.comma
            ld   a,'.'
            call num_accept
            jr   nz,.carets
            dec  e
.decimal:   inc  e
            set  NUM_SHOWS_POINT,c
            ld   a,'#'
            call num_accept
            jr   z,.decimal

.carets:    push hl
            push bc
            ld   a,'^'
            call num_accept
            call z,num_accept
            call z,num_accept
            call z,num_accept
            jr   z,.exponent
            pop  bc
            pop  hl
            jr   .sign
.exponent:  pop  af
            pop  af
            set  NUM_HAS_EXPONENT,c
.sign:      bit  NUM_SHOWS_PLUS,c
            jr   nz,.done
            ld   a,'-'
            call num_accept
            jr   z,.trails
            ld   a,'+'
            call num_accept
            jr   nz,.done
            set  NUM_SHOWS_PLUS,c
.trails:    set  NUM_SIGN_TRAILS,c
.done:      ld   a,c
            ld   (num_style),a
            ld   a,e
            ld   (num_after),a
            ld   a,d
            ld   (num_before),a
            add  a,e
            cp   NUM_MOST_PLACES+1
            ld   a,NUM_NUMERIC_FIELD
            ret  c
            ld   a,NUM_TOO_WIDE
            scf
            ret

; Take a currency sign as a place. Out: zero flag set if there was one, and A = it.
.currency:  ld   a,'$'
            call num_accept
            jr   z,.taken
            ld   a,NUM_POUND
            call num_accept
            ret  nz
            set  NUM_IN_POUNDS,c
.taken:     set  NUM_HAS_CURRENCY,c
            inc  d
            cp   a
            ret

; num_accept: take the template's next character if it is A.
; In, out:  HL and B as for num_using_scan, but B may be 0. Zero flag set if it was taken.
; Corrupts: F
num_accept: inc  b
            dec  b
            jr   z,.ended
            cp   (hl)
            ret  nz
            inc  hl
            dec  b
            cp   a
            ret
.ended:     or   a
            ret

; num_using_format: the text of the real at HL, by the numeric field last scanned.
; Out:      HL = the text, B = its length
; Corrupts: AF, C, DE
; On the way B is the sign as a character, C the number's digits before its point, and E the digits to be shown there.
num_using_format:
            push ix
            ld   ix,num_style
            call num_find_digits
            bit  NUM_HAS_EXPONENT,(ix+0)
            jr   nz,.exponent
            ld   a,NUM_MOST_PLACES
            sub  c                          ; the places that are left for decimals
            jp   m,.huge
            ld   hl,num_after
            cp   (hl)
            jr   nc,.fixed
            ld   (hl),a
.fixed:     call num_layout_fixed
            jr   .write
.huge:      set  NUM_HAS_EXPONENT,(ix+0)
            call num_layout_exponent
            or   a
            jp   m,.write
            ld   hl,num_text
            ld   (hl),'%'                   ; it fits now, but not as the field asked
            inc  hl
            jr   .rest
.exponent:  call num_layout_exponent
.write:     ld   hl,num_text
.rest:      call num_write_field
            pop  ix
            ld   a,l
            ld   hl,num_text
            sub  l
            ld   b,a
            ret

; num_layout_fixed, num_layout_exponent: round the digits and fit them to the field.
; In:       B and C from num_find_digits; IX = num_style
; Out:      B, C and E; A = the places left over, negative if there are too few;
;           D = the index of the first digit to be shown, which may lie outside num_digits
; Corrupts: F, L
num_layout_fixed:
            ld   a,(num_after)
            add  a,c
            jp   m,.zero
            call num_round_to
            ld   a,(num_digits)
            cp   '0'
            jr   nz,.rounded
.zero:      ld   bc,-NUM_MOST_PLACES & &FF ; no sign, and no digit within reach
.rounded:   call num_choose_sign
            ld   e,c
            ld   d,0
            dec  c
            bit  7,c
            jr   nz,.fraction
            ld   l,c
            inc  c
.left_over: sub  e
            bit  NUM_HAS_COMMAS,(ix+0)
            ret  z
.comma:     dec  l
            dec  l
            dec  l
            ret  m
            dec  a
            jr   .comma
.fraction:  ld   e,d
            ld   d,c
            inc  d
            dec  a
            jp   m,.no_room
            dec  d                  ; a 0 before the point
            inc  e
            ret
.no_room:   inc  a
            ret

num_layout_exponent:
            call num_choose_sign
            ld   d,a
            ld   a,b
            cp   ' '
            ld   a,d
            jr   nz,.digits
            bit  NUM_SIGN_TRAILS,(ix+0)
            jr   nz,.digits
            dec  a                  ; a place is kept for the sign
.digits:    ld   e,a
            or   a
            jp   p,.fits
            ld   d,a
            ld   e,0
.fits:      bit  NUM_HAS_COMMAS,(ix+0)
            jr   z,.decimals
            ld   a,e                        ; every fourth place goes to a comma
            srl  a
            srl  a
            cpl
            scf
            adc  a,e
            ld   e,a
.decimals:  ld   a,(num_after)
            add  a,e
            jr   nz,.round
            inc  e                  ; one digit at least
            inc  a
.round:     push de
            call num_round_to
            pop  de
            ld   a,(num_digits)
            cp   '0'
            jr   nz,.left_over
            ld   c,e                ; zero's exponent is 0
.left_over: ld   a,d
            ld   d,0
            ld   l,e
            dec  l
            jr   num_layout_fixed.left_over

; num_choose_sign: turn the sign bit into its character.
; In:       bit 7 of B; IX = num_style
; Out:      B = minus, plus or space; A = the places before the point that are left for digits
; Corrupts: F
num_choose_sign:
            bit  7,b
            ld   b,'-'
            jr   nz,.chosen
            ld   b,'+'
            bit  NUM_SHOWS_PLUS,(ix+0)
            jr   nz,.chosen
            ld   b,' '
.chosen:    call num_sign_leads
            ld   a,(num_before)
            jr   z,.currency
            dec  a
.currency:  bit  NUM_HAS_CURRENCY,(ix+0)
            ret  z
            dec  a
            ret

; num_sign_leads
; In:       B = the sign, as a character
; Out:      not zero if it is to be written before the digits
; Corrupts: A
num_sign_leads:
            ld   a,(num_style)
            cpl
            and  1<<NUM_SIGN_TRAILS
            ret  z
            ld   a,b
            cp   ' '
            ret

; num_round_to: as num_round_digits, for any A that is not negative.
num_round_to:
            cp   NUM_DIGITS
            ret  nc
            jump num_round_digits

; num_write_field: write what was laid out.
; In:       HL = where
; Out:      HL = just past it
; Corrupts: AF, C, DE
num_write_field:
            or   a
            jp   p,.fill
            ld   (hl),'%'
            inc  hl
            jr   .sign
.fill:      jr   z,.sign
            ld   (hl),' '
            bit  NUM_HAS_STARS,(ix+0)
            jr   z,.filled
            ld   (hl),'*'
.filled:    inc  hl
            dec  a
            jr   .fill
.sign:      call num_sign_leads
            jr   z,.currency
            ld   (hl),b
            inc  hl
.currency:  bit  NUM_HAS_CURRENCY,(ix+0)
            jr   z,.whole
            ld   (hl),'$'
            bit  NUM_IN_POUNDS,(ix+0)
            jr   z,.priced
            ld   (hl),NUM_POUND
.priced:    inc  hl
.whole:     ld   a,c
            sub  e
            ld   c,a                ; the exponent, should there be one
            inc  e
.next:      dec  e
            jr   z,.point
            call .digit
            bit  NUM_HAS_COMMAS,(ix+0)
            jr   z,.next
            ld   a,e
            dec  a
.thousands: sub  3
            jr   c,.next
            jr   nz,.thousands
            ld   (hl),','
            inc  hl
            jr   .next
.point:     bit  NUM_SHOWS_POINT,(ix+0)
            jr   z,.exponent
            ld   (hl),'.'
            inc  hl
            ld   a,(num_after)
            ld   e,a
            inc  e
.decimal:   dec  e
            jr   z,.exponent
            call .digit
            jr   .decimal
.exponent:  bit  NUM_HAS_EXPONENT,(ix+0)
            jr   z,.trailing
            call num_write_exponent
.trailing:  bit  NUM_SIGN_TRAILS,(ix+0)
            ret  z
            ld   (hl),b
            inc  hl
            ret

; Write the digit whose index is D, and step D.
.digit:     ld   (hl),'0'
            ld   a,d
            cp   NUM_DIGITS
            jr   nc,.written
            push hl
            ld   h,hi(num_digits)
            add  a,lo(num_digits)
            ld   l,a
            ld   a,(hl)
            pop  hl
            ld   (hl),a
.written:   inc  hl
            inc  d
            ret
