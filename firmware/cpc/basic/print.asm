; PRINT and WRITE. PRINT USING is in using.asm.

; PRINT [#stream,]items
do_print:   call use_any_stream
.item:      call this_char
            jump c,new_line
.more:      cp   T_USING
            jump z,print_using
            cp   ';'
            jr   z,.separator
            cp   ','
            jr   z,.comma
            cp   T_TAB
            jr   z,.tab
            cp   T_SPC
            jr   z,.spc
            call print_value
            jr   .item
.tab:       call print_tab
            jr   .open
.spc:       call print_spc
            jr   .open
.comma:     call next_zone
.separator: inc  hl
.open:      call this_char
            jr   nc,.more
            ret                             ; after a separator, TAB or SPC the line stays open

; print_value: evaluate an item and print it, on a new line if it will not fit on this.
; Corrupts: AF, BC, DE
print_value:
            call eval
            push hl
            bit  STRING_BIT,c
            jr   nz,.string
            call number_text
            push hl
            ld   a,b
            call add_a_to_hl
            ld   (hl),' '                   ; the space after a number counts too
            pop  de
            inc  b
            ld   c,b
            jr   .measured
.string:    call release
            if BASIC_VERSION == 11
            ld   h,d                        ; it counts only up to its first control code
            ld   l,e
            ld   c,0
.measure:   ld   a,c
            cp   b
            jr   z,.measured
            ld   a,(hl)
            cp   ' '
            jr   c,.measured
            inc  hl
            inc  c
            jr   .measure
            else
            ld   c,b
            endif
.measured:  pace PACE_PRINT_ITEM
            push bc
            call make_way
            pop  bc
            pop  hl
            jump put_text

; next_zone
; Corrupts: AF, BC, E
next_zone:  ld   a,(zone_width)
            ld   c,a
            call stream_position
            ld   e,a
.zones:     sub  c
            jr   nc,.zones
            neg                             ; the spaces to the next zone
            inc  b
            jump z,put_spaces               ; NO_WIDTH
            push af
            add  a,e
            jr   c,.tested
            add  a,c                        ; the whole of the next zone must fit
            jr   c,.tested
            cp   b
            ccf
.tested:    pop  bc
            jump c,new_line
            ld   a,b
            jump put_spaces

; print_tab, print_spc
; In:       HL at the keyword
; Corrupts: AF, BC, DE
print_tab:  call column_argument
            jr   z,.reduced
            dec  de                         ; the columns before it
.reduced:   call modulo_width
            call stream_position
            ld   b,a
            ld   a,e
            sub  b
            jump nc,put_spaces
            call new_line                   ; it has been passed
            ld   a,e
            jump put_spaces

print_spc:  call column_argument
            call modulo_width
            ld   a,e
            jump put_spaces

; column_argument: read the argument of TAB or SPC.
; Out:      DE = it, or 0 if it is negative; zero if DE is 0
; Corrupts: A, BC
column_argument:
            call next_char
            call eval_bracket
            call to_integer
            bit  7,d
            jr   z,.test
            ld   de,0
.test:      ld   a,d
            or   e
            ret

; modulo_width
; In, out:  DE, reduced modulo the stream's width
; Corrupts: AF, BC
modulo_width:
            call stream_position
            ex   de,hl
            ld   c,b
            xor  a
            ld   b,a
.reduce:    sbc  hl,bc
            jr   nc,.reduce
            add  hl,bc
            ex   de,hl
            ret

do_zone:    call eval_count
            ld   (zone_width),a
            ret

; WRITE [#stream,]items
do_write:   call use_any_stream
            jump c,new_line
.item:      call eval
            push hl
            bit  STRING_BIT,c
            jr   nz,.string
            call number_text
            call put_number_text
            jr   .written
.string:    call release
            call .quote
            call put_text
            call .quote
.written:   pop  hl
            call this_char
            jump c,new_line
            cp   ';'
            jr   z,.next
            cp   ','
            jump nz,error_syntax
.next:      call next_char
            ld   a,','
            call put_char
            jr   .item
.quote:     ld   a,CHAR_QUOTE
            jump put_char
