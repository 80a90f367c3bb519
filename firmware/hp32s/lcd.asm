; Writing on the LCD. D1 is the cursor: the address of the next character, which may lie off either end of the glass.
; Nothing is cleared before it is written over, so that nothing flickers.
;
; The put_ routines take and move the cursor. Unless they say more, they corrupt A, C and R3, and keep B, D and R0-R2.

PRGM_SEGMENT    equ LCD+3*CELL+2*2+1

; The annunciators, as bits of segments.
SEG_MINUS       equ 1<<0
SEG_ARROWS      equ 3<<1
SEG_LEFT        equ 1<<3
SEG_SHIFT       equ 1<<4
SEG_PRGM        equ 1<<5
SEG_INPUT       equ 1<<6
SEG_ALPHA       equ 1<<7
SEG_FLAGS       equ 1<<8        ; four of them
SEG_RAD         equ 1<<12
SEG_G           equ 1<<13
SEG_WARNING     equ 1<<14
SEG_POINTERS    equ 1<<15       ; six of them
SEG_HEX         equ 1<<21
SEG_OCT         equ 1<<22
SEG_BIN         equ 1<<23
SEG_RIGHT       equ 1<<24
SEGMENT_NIBBLES equ 7

; The nibble whose top bit is a column's extra segment.
macro segment character,column
        db character*CELL+2*column+1
endm

segment_table:
        segment 0,0             ; minus
        segment 0,1             ; down
        segment 1,0             ; up
        segment 1,1             ; left
        segment 1,2             ; shift
        segment 3,2             ; PRGM
        segment 5,0             ; INPUT
        segment 3,1             ; A..Z
        segment 5,2             ; flags 0 to 3
        segment 6,1
        segment 7,0
        segment 7,2
        segment 8,1             ; RAD
        segment 8,0             ; G
        segment 5,1             ; warning
        segment 0,2             ; menu pointers
        segment 2,0
        segment 4,2
        segment 7,1
        segment 9,1
        segment 11,1
        segment 9,2             ; HEX
        segment 10,1            ; OCT
        segment 11,2            ; BIN
        segment 10,2            ; right
        segment 2,1             ; never lit, but for the self-test: BEGIN and battery
        segment 8,2
        db 0

macro light bits
        lc(7) bits
        call light_segments
endm

; light_segments: note annunciators for show_segments.
; In:       C = their bits
; Corrupts: A, C
light_segments:
        d0=(5) segments
        a=dat0 SEGMENT_NIBBLES
        c=c!a w
        dat0=c SEGMENT_NIBBLES
        rtn

; show_segments: switch each annunciator on or off.
; Corrupts: A, B, C, D1
show_segments:
        c=0 w
        fetch segments,SEGMENT_NIBBLES
        d0=(5) segment_table
        la(5) LCD
.next:  a=dat0 b
        ?a=0 b rtnyes
        d1=a
        a=dat1 1
        abit=0 3
        ?cbit=0 0 goyes .set
        abit=1 3
.set:   dat1=a 1
        csrb
        d0=d0+ 2
        goto .next

; start_text
; In:       C field A = the cursor
start_text:
        d1=c
        st=1 AT_START
        st=0 CAN_JOIN
        rtn

; end_text: blank the rest of the glass.
; In, Out:  D1 = the cursor
; Corrupts: A, C, R3
end_text:
        copy_d1
        la(5) LCD_END
        ?c>=a a rtnyes
        put ' '
        goto end_text

; cells_left
; Out:      C field A = the characters from the cursor on
; Corrupts: A
cells_left:
        copy_d1
        la(5) LCD_END
        a=a-c a
        c=0 a
.count: a=a-con a,CELL
        rtnc
        c=c+1 a
        goto .count

; put_text
; In:       D0 = characters, the last with bit 7 set
put_text:
        c=dat0 b
        cbit=0 7
        call put_char
        c=dat0 b
        d0=d0+ 2
        ?cbit=0 7 goyes put_text
        rtn

; put_char: a point or comma joins the character before it, if that has none yet. Keeps D0.
; In:       C field B = the character
put_char:
        a=0 a
        a=c b
        cd0ex
        r3=c
        ?st=0 AT_START goyes .inside
        st=0 AT_START
        unless '-',.inside
        light SEG_MINUS
        goto .done
.inside:
        when '.',.point
        when ',',.comma
        call put_cell
        st=1 CAN_JOIN
.done:  c=r3
        d0=c
        rtn
.comma: call .join
        gonc .done
        d0=d0- 2
        call .dark
        d0=d0+ 2
        goto .mark
.point: call .join
        gonc .done
.mark:  call .dark
        goto .done
.dark:  c=dat0 1
        cbit=1 3
        dat0=c 1
        rtn
.join:  ?st=1 CAN_JOIN goyes .joined
        a=0 a
        goto put_cell           ; a blank
.joined:
        st=0 CAN_JOIN
        goto is_on_glass

; put_cell: write a character's dots and clear its point, leaving the annunciators in its columns alone.
; In:       A field A = the character
; Out:      as is_on_glass
; Corrupts: A, C
put_cell:
        a=a+a a
        lc(5) font
        c=c+a a
        a=a+a a
        a=a+a a
        c=c+a a
        d0=c
        copy_d1
        d1=d1+ CELL
        la(5) LCD
        ?c<a a goyes is_on_glass
        la(5) LCD_END
        ?c>=a a goyes is_on_glass
        d1=d1- CELL
        a=dat1 CELL
        lc(10) &0000808080
        a=a&c w
        c=dat0 CELL
        c=c!a w
        dat1=c CELL
        d1=d1+ CELL
; Falls into is_on_glass.

; is_on_glass
; Out:      carry set if the character before the cursor shows; D0 = the nibble of its point
; Corrupts: A, C
is_on_glass:
        copy_d1
        c=c-1 a
        d0=c
        la(5) LCD
        c=c-a a
        la(5) LCD_END-LCD
        ?c<a a rtnyes
        rtn

; put_message: the characters of a message line.
; In:       D0 = the first, D field B = how many
; Corrupts: A, B, C, D, R3
put_message:
        d=d-1 b
        rtnc
        a=dat0 x
        d0=d0+ 3
        ?a#0 xs goyes .sign
        ?abit=0 7 goyes .put
.sign:  b=a x
        cd0ex
        r3=c
        d0=(5) sign_codes
        a=0 b
.find:  a=a+1 b
        c=dat0 x
        d0=d0+ 3
        ?b=c x goyes .found
        lc(2) (sign_codes_end-sign_codes)/3
        ?a<c b goyes .find
.found: c=r3
        d0=c
.put:   c=a b
        call put_char
        goto put_message

; put_letter
; In:       C field B = a variable's number, or INDIRECT
put_letter:
        a=0 a
        a=c b
        d0=(5) .indirect
        when INDIRECT,put_text
        lc(2) INDEX
        ?a=c b goyes .index
        lc(2) 'A'-1
        c=c+a b
        jump put_char
.index: lc(2) 'i'
        jump put_char
.indirect:
        dc "(i)"
