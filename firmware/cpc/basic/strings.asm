; String constants, operators and functions.

; string_constant
; In:       HL at the opening quote
; Out:      the value. If the line ends before the closing quote, it loses its trailing spaces
; Corrupts: AF, B
string_constant:
            inc  hl
            ld   d,h                        ; the text stays where it is
            ld   e,l
            ld   b,-1
.char:      ld   a,(hl)
            inc  hl
            inc  b
            cp   CHAR_QUOTE
            jr   z,.closed
            or   a
            jr   nz,.char
            dec  hl
            call trim_text
.closed:    call this_char
            call make_temporary

; pace_string: linger over a string operand.
; Corrupts: nothing
pace_string:
            pace PACE_STRING_OPERAND
            ret

; trim_text: drop trailing blanks.
; In:       HL just past the text, B = its length
; Out:      B
; Corrupts: AF
trim_text:  push hl
            inc  b
.space:     dec  b
            jr   z,.done
            dec  hl
            ld   a,(hl)
            call is_blank
            jr   z,.space
.done:      pop  hl
            ret

; concatenate: as an operator. The result takes the place of temporary operands, so if both are, the right one first steps aside.
concatenate:
            ld   a,(de)
            add  a,(hl)
            ld   c,a
            ld   a,ERROR_STRING_LENGTH
            jump c,error
            push bc
            ld   b,0
            ld   a,h
            cp   hi(temporaries)
            call z,is_temporary
            jr   z,.aside                   ; the left one is a temporary
            call need_string_room
            call release
            ex   de,hl
            jr   .join
.aside:     ld   a,(de)                     ; room for the result, and for the right one below it
            add  a,c
            ld   c,a
            rl   b
            call need_string_room
            push hl
            ld   hl,(heap_floor)
            sbc  hl,bc
            call release
            ex   de,hl
            push de
            call copy_text
            pop  hl
            pop  de
.join:      ex   (sp),hl
            push bc
            call release
            ld   a,l
            ex   de,hl
            call take_block
            push de
            pop  ix
            call copy_text
            pop  bc
            pop  hl
            call copy_text
            ld   b,a
            push ix
            pop  de
            jump make_temporary

; release_both
; In:       HL, DE = the descriptors of an earlier and a later string
; Out:      DE, B = the earlier one's text and length; HL, C = the later one's
; Corrupts: AF
release_both:
            call release
            ld   c,b
            ex   de,hl
            jump release

; compare_strings: as compare_values.
compare_strings:
            call release_both
.char:      ld   a,c
            or   a
            ld   a,b
            jr   z,.ended
            or   a
            jr   z,.ended
            ld   a,(de)
            cp   (hl)
            jump nz,order_from_flags
            inc  de
            inc  hl
            dec  b
            dec  c
            jr   .char
.ended:     cp   c                          ; the shorter is the lesser
            jump order_from_flags

fn_len:     call release_value
            ld   a,b
            jump byte_result

fn_asc:     call first_char
            jump byte_result

; first_char
; In:       a string value, which must not be empty
; Out:      A = its first character
; Corrupts: F, B, DE
first_char: call release_value
            inc  b
            dec  b
            jump z,error_argument
            ld   a,(de)
            ret

fn_chr:     call to_byte
            scf

; optional_char_result: make a value of the character in A, or the empty string if there is no carry.
; Corrupts: AF, B
optional_char_result:
            ld   c,a
            ld   b,0
            rl   b                          ; a length of 0 or 1
            jr   repeat_char

fn_space:   call to_byte
            ld   b,a
            ld   c,' '
            jr   repeat_char

; STRING$(count,code or string)
fn_string:  call eval_byte
            push af
            call expect_comma
            call eval
            call expect_close
            bit  STRING_BIT,c
            jr   z,.code
            call first_char
            jr   .char
.code:      call to_byte
.char:      pop  bc
            ld   c,a

; repeat_char
; In:       C = a character, B = how many of it
; Out:      the value
; Corrupts: AF
repeat_char:
            ld   a,b
            call allocate
            or   a
            jump z,make_temporary
            push de
            push bc
            ld   a,c
.fill:      ld   (de),a
            inc  de
            djnz .fill
            pop  bc
            pop  de
            jump make_temporary

fn_left:    call string_and_length
            ld   b,0
            jump substring

fn_right:   call string_and_length
            ld   a,(de)
            sub  c
            jr   nc,.skip
            xor  a
.skip:      ld   b,a
            jump substring

; string_and_length: read `a$,n)`.
; Out:      DE = the descriptor, C = n
; Corrupts: AF
string_and_length:
            call eval_string
            call next_byte
            ld   c,a
            jump expect_close

fn_mid:     call next_char
            call expect_open
            pace PACE_LONG_FUNCTION
            call eval_string
            call mid_range
            jump substring

; mid_range: read `,position[,length])`.
; Out:      B = the characters to skip, C = the most to take
; Corrupts: AF
mid_range:  call next_count
            dec  a
            ld   b,a
            call skip_comma
            ld   a,255
            call z,eval_byte
            ld   c,a
            jump expect_close

; MID$(variable$,position[,length])=string. The variable keeps its length.
do_mid:     call expect_open
            call need_variable
            call need_string
            call mid_range
            push de
            call expect_equals
            call eval_string
            ex   (sp),hl
            call own_text                   ; or the program itself would change
            push bc
            call release_both
            pop  af                         ; the characters to skip; the flags are the most to take
            push af
            ex   de,hl
            call add_a_to_hl
            ex   de,hl
            ld   a,b
            ex   (sp),hl
            sub  h
            ld   b,l
            pop  hl
            jr   c,.done                    ; the position is past the end
            call .least
            ld   a,c
            call .least
            call copy_text
.done:      pop  hl
            ret
.least:     cp   b                          ; B = the lesser of A and B
            ret  nc
            ld   b,a
            ret

; INSTR([position,]string,sought)
fn_instr:   call eval
            ld   a,1
            bit  STRING_BIT,c
            jr   nz,.strings
            call to_byte
            or   a
            jump z,error_argument
            ld   b,a
            call expect_comma
            call eval_string
            ld   a,b
.strings:   push af
            push de
            call expect_comma
            call eval_string
            call expect_close
            ld   (scratch_word),hl
            pop  hl
            call release_both
            pop  af
            ld   ixl,a                      ; the position being tried
            dec  a
            push af
            ex   de,hl
            call add_a_to_hl
            ex   de,hl
            pop  af
            sub  b
            jr   nc,.none
            neg
            ld   b,a                        ; the characters left, from DE
.try:       ld   a,b
            cp   c
            jr   c,.none                    ; too few are left
            call .matches
            ld   a,ixl
            jr   z,.done
            inc  ixl
            inc  de
            djnz .try
.none:      xor  a
.done:      ld   hl,(scratch_word)
            jump byte_result
.matches:   inc  c
            dec  c
            ret  z                          ; "" is found anywhere: listings meet that in INSTR("YN",INKEY$)
            ld   a,(de)
            cp   (hl)
            ret  nz
            push bc
            push de
            push hl
            ld   b,c
            call compare_strings.char
            pop  hl
            pop  de
            pop  bc
            ret

fn_lower:   ld   l,'A'
            jr   fn_upper.convert
fn_upper:   ld   l,'a'                      ; the first letter to change
.convert:   call need_string
            call fresh_string               ; changed where it lies
            push de
            call text_of
            inc  b
            jr   .count
.char:      ld   a,(de)
            sub  l
            cp   26
            jr   nc,.kept
            add  a,l
            xor  'a'-'A'
            ld   (de),a
.kept:      inc  de
.count:     djnz .char
            pop  de
            ret

fn_str:     call number_text
            ex   de,hl
            jump string_from_text

; number_text
; In:       a numeric value
; Out:      HL = its text, with a space or minus before and a spare byte after; B = the length
; Corrupts: AF, C, DE. Keeps IX
number_text:
            ex   de,hl
            bit  REAL_BIT,c
            jump nz,num_text_real
            dec  c
            jump z,num_text_int
            jump error_type

; VAL(string)
fn_val:     call release_value
            inc  b
            dec  b
            jr   z,.zero
            ex   de,hl
            call parse_counted_number
            ret  c
            or   a
            jump nz,error_type              ; such as "-" or "&", as on the original
.zero:      xor  a
            jump byte_result

; parse_number, parse_counted_number: read a number from plain text. One that is too large is warned of.
; In:       HL = text that ends in 0, or of which there are B characters
; Out:      carry, the value, and HL at the first character after it that is no blank.
;           Or no carry, and A = 0 if the text does not start like a number
; Corrupts: AF, B
parse_number:
            ld   b,255
parse_counted_number:
            call num_parse
            jr   nc,.failed
            ld   c,INTEGER
            cp   T_REAL
            jr   nz,.read
            ld   de,num_value
            ld   c,REAL
.read:      call skip_blanks
            scf
            ret
.failed:    push af
            cp   ERROR_OVERFLOW
            call z,warn
            pop  af
            ret

fn_bin:     ld   c,2
            jr   fn_hex.digits
fn_hex:     ld   c,16
.digits:    call eval_address
            call skip_comma
            ld   b,0
            jr   nz,.close
            ld   a,16+1
            call eval_below
            ld   b,a
.close:     call expect_close
            push hl
            call radix_text
            pop  hl
            jump string_from_text

; radix_text
; In:       DE = an unsigned number, C = 2 or 16, B = the fewest digits
; Out:      DE = the digits, B = how many
; Corrupts: AF, C, HL
radix_text: ld   hl,num_text_limit          ; the digits are written from the last
            ex   de,hl
.digit:     push bc
            ld   a,c
            dec  a                          ; the base less one masks a digit
            and  l
            cp   10
            sbc  a,&69                      ; with DAA, makes 0-9 and A-F
            daa
            dec  de
            ld   (de),a
            srl  c
.shift:     srl  h                          ; by 1 bit or 4
            rr   l
            srl  c
            jr   nz,.shift
            pop  bc
            dec  b
            jr   z,.enough
            jp   p,.digit
.enough:    ld   a,h
            or   l
            jr   nz,.digit
            ld   a,lo(num_text_limit)
            sub  e
            ld   b,a
            ret
