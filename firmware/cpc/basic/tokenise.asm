; Turning typed text into tokens. Syntax is not checked here.

LONGEST_NAME    equ 40

; tokenise
; In:       HL = text ending in 0
; Out:      the tokens at TOKENS, ended like a program; BC = their length with the line's 0
; Corrupts: all
tokenise:   ld   ix,TOKENS
            ld   c,0                        ; 1 where a number is a line number
.next:      ld   a,(hl)
            or   a
            jr   z,.end
            call tokenise_item
            jr   .next
.end:       push ix
            pop  hl
            ld   (hl),a                     ; a length of 0, so that a command ends as a program does
            inc  hl
            ld   (hl),a
            ld   (ix+2),a
            ld   de,TOKENS
            jump distance

; tokenise_item: take one word, number, string or sign. This and the routines below share these registers:
; In:       HL = the text, A = its first character, IX = where tokens go, C = 1 if a line number is due
; Out:      HL, IX and C moved on
; Corrupts: AF, B, DE
tokenise_item:
            call is_letter
            jr   c,tokenise_word
            call is_name_char
            jump c,tokenise_number          ; a digit or a point
            cp   '&'
            jump z,tokenise_number
            ld   de,signs
            call find_keyword
            jr   c,emit_keyword
            ld   a,(hl)
            inc  hl
            cp   ','
            jr   z,emit                     ; the lists of ON go on with line numbers
            cp   ' '+1
            jr   c,.space
            cp   &80
            jr   nc,.space
            ld   c,0
            cp   CHAR_QUOTE
            jump z,copy_string
            cp   '|'
            jump z,tokenise_rsx
            cp   ':'
            jr   nz,emit
            ld   a,T_COLON
            jr   emit
.space:     ld   a,(drops_spaces)
            or   a
            ret  nz
.blank:     ld   a,' '                      ; codes that would pass for tokens become spaces too

; emit
; In:       A = a byte of the tokenised line
; Out:      IX moved on
; Corrupts: nothing else
emit:       ld   (ix+0),a
            inc  ix
            push af
            ld   a,ixl
            cp   lo(TOKENS_END)
            jr   nz,.fits
            ld   a,ixh
            or   a
            ld   a,ERROR_LINE_LENGTH
            jump nz,error
.fits:      pop  af
            ret

; tokenise_word: a keyword or a name, as tokenise_item.
tokenise_word:
            push hl
            and  &1F                        ; its first letter chooses the group
            dec  a
            add  a,a
            ld   hl,keyword_groups-1
            call add_a_to_hl
            call next_word
            pop  hl
            inc  hl
            call find_keyword
            jump nc,tokenise_name

; emit_keyword: store a keyword's token, and the raw text that some have.
; In:       A = the token
emit_keyword:
            ld   b,a
            or   a
            ld   a,T_FUNCTION
            call p,emit                     ; a function
            ld   a,b
            cp   T_ELSE
            jr   z,.colon
            cp   T_APOSTROPHE
.colon:     ld   a,T_COLON
            call z,emit                     ; ELSE and ' end the statement before them
            ld   a,b
            call emit
            cp   T_MINUS
            ret  z
            sub  T_GREATER
            cp   T_PLUS-T_GREATER
            ret  c                          ; ranges and ERL=10 go on with line numbers
            ld   a,b
            push hl
            ld   hl,.before_lines
            ld   bc,.end-.before_lines
            cpir
            pop  hl
            ld   c,1
            ret  z
            dec  c
            cp   T_DATA
            jr   z,copy_data
            cp   T_REM
            jr   z,copy_comment
            cp   T_APOSTROPHE
            jr   z,copy_comment
            sub  T_DEFINT
            cp   3
            ret  nc                         ; DEFINT, DEFREAL and DEFSTR keep their letters as text
.letters:   ld   a,(hl)
            cp   ' '
            jr   z,.plain
            cp   ','
            jr   z,.plain
            cp   '-'
            jr   z,.plain
            call is_letter
            ret  nc
.plain:     call emit
            inc  hl
            jr   .letters
.before_lines:
            db   T_AUTO,T_DELETE,T_EDIT,T_ELSE,T_ERL,T_GOSUB,T_GOTO,T_LIST,T_RENUM,T_RESTORE,T_RESUME,T_RUN,T_THEN
.end:

; copy_comment, copy_data: raw text up to the end of the line, or of the statement. As tokenise_item.
copy_comment:
            ld   a,(hl)
            or   a
            ret  z
            call emit
            inc  hl
            jr   copy_comment

copy_data:  ld   a,(hl)
            or   a
            ret  z
            cp   ':'
            ret  z
            inc  hl
            call .char
            jr   copy_data
.char:      cp   T_COLON                    ; CONTROL+A would pass for the statement's end
            jump z,tokenise_item.blank
            cp   CHAR_QUOTE
            jump nz,emit

; copy_string: as tokenise_item, but HL is past the opening quote.
copy_string:
            call emit
            ld   a,(hl)
            or   a
            ret  z
            inc  hl
            cp   CHAR_QUOTE
            jr   nz,copy_string
            jump emit

; tokenise_rsx: as tokenise_item, but HL is past the bar.
tokenise_rsx:
            call emit
            xor  a
            call emit
            ld   a,(hl)
            call is_name_char
            ld   a,&80                      ; an empty name still needs its end mark
            jump nc,emit
.letter:    ld   a,(hl)
            call is_name_char
            jr   nc,end_name
            call upper_case
            call emit
            inc  hl
            jr   .letter

; tokenise_name: as tokenise_item, but HL is past the first letter.
tokenise_name:
            dec  hl
            push hl
            ld   b,0
.measure:   inc  hl
            inc  b
            ld   a,(hl)
            call is_name_char
            jr   c,.measure
            ld   c,T_INTEGER_NAME
            cp   '%'
            jr   z,.typed
            inc  c                          ; $ and ! have the next two tokens
            cp   '$'
            jr   z,.typed
            inc  c
            cp   '!'
            jr   z,.typed
            ld   c,T_NAME
            dec  hl
.typed:     inc  hl
            ex   (sp),hl
            ld   a,b
            cp   LONGEST_NAME+1
            jump nc,error_syntax
            ld   a,c
            ld   de,0                       ; no offset yet
            ld   c,e
            call emit_with_word
.copy:      ld   a,(hl)
            inc  hl
            call emit
            djnz .copy
            pop  hl
end_name:   set  7,(ix-1)
            ret

; tokenise_number: as tokenise_item. A number takes the shortest token that holds it.
tokenise_number:
            dec  c
            inc  c
            jr   z,.value
            call parse_line_number
            ld   a,T_LINE_NUMBER
            jr   c,emit_with_word
.value:     push hl
            ld   b,255
            call num_parse
            ld   c,0
            jr   nc,.bad
            pop  bc
            ld   c,0
            cp   T_REAL
            jr   z,.real
            cp   T_WORD
            jr   nz,emit_with_word          ; hexadecimal and binary keep their form
            inc  d
            dec  d
            jr   nz,emit_with_word
            ld   a,e
            add  a,T_ZERO
            jr   c,.byte
            cp   T_ZERO+10
            jump c,emit
.byte:      ld   a,T_BYTE
            call emit
            ld   a,e
            jump emit
.real:      call emit
            ld   de,num_value
            ld   b,REAL_SIZE
.copy:      ld   a,(de)
            inc  de
            call emit
            djnz .copy
            ret
.bad:       cp   ERROR_OVERFLOW             ; it stays as text, which is a syntax error when run
            inc  hl
            jr   nz,.text
            dec  hl
            call warn
.text:      pop  de
            call distance
            ld   b,c
            ld   c,0
            jr   .copy

; emit_with_word
; In:       A = a token, DE = the word to follow it
; Corrupts: A
emit_with_word:
            call emit
            ld   a,e
            call emit
            ld   a,d
            jump emit

; find_keyword: match text against one group of keywords.
; In:       HL = the text, DE = the group
; Out:      carry, A = the token and HL past the keyword; or no carry and HL kept
; Corrupts: B, DE
find_keyword:
            ld   a,(de)
            or   a
            ret  z                          ; the group's end
            push hl
.char:      ld   a,(de)
            inc  de
            cp   GAP
            jr   nz,.compare
            call this_char
            jr   .char
.compare:   and  &7F
            ld   b,a
            ld   a,(hl)
            inc  hl
            call upper_case
            cp   b
            dec  de
            jr   nz,.miss
            ld   a,(de)
            inc  de
            rla
            jr   nc,.char
            ld   a,(de)
            cp   T_FN                       ; the one keyword that a name may follow at once
            jr   z,.found
            ld   a,b
            call is_name_char
            ld   a,(hl)
            call c,is_name_char
            jr   c,.next                    ; only a whole word counts: TOTAL is no TO
.found:     pop  af
            ld   a,(de)
            scf
            ret
.miss:      ld   a,(de)                     ; past the rest of this keyword
            inc  de
            rla
            jr   nc,.miss
.next:      inc  de
            pop  hl
            jr   find_keyword

; parse_line_number
; In:       HL = text
; Out:      carry, DE = a number from 1 to 65535 and HL past it; or no carry and HL kept
; Corrupts: A, DE
parse_line_number:
            push hl
            push bc
            ld   de,0                       ; too large
.digit:     ld   a,(hl)
            call is_digit
            jr   nc,.end
            inc  hl
            push hl
            sub  '0'
            push af
            ld   bc,10
            call multiply
            pop  de
            ld   e,d
            ld   d,b
            jr   c,.sum
            add  hl,de
.sum:       ex   de,hl
            pop  hl
            jr   nc,.digit
            ld   de,0
.end:       pop  bc
            ld   a,d
            or   e
            jr   z,.none
            pop  af
            scf
            ret
.none:      pop  hl
            ret
