; What the display shows, worked out afresh from the calculator's state. These routines may corrupt any register; the
; put_ ones take and move the cursor in D1.

; draw: what is being keyed keeps its end on the glass; a first writing, off the glass, measures it.
; Corrupts: all registers
draw:   c=0 w
        store segments,SEGMENT_NIBBLES
        case dialogue,1
        lc(1) IN_MESSAGE
        ?a<c p goyes .fits
        lc(5) LCD_END
        call start_text
        call put_screen
        copy_d1
        la(5) 2*LCD_END
        a=a-c a
        lc(5) LCD
        ?a>=c a goyes .fits
        b=a a
        light SEG_LEFT
        c=b a
        goto .write
.fits:  lc(5) LCD
.write: call start_text
        call put_screen
        call end_text
        call light_modes
        call show_segments
        fetch contrast,1
        store CONTRAST,1
        assign DISPLAY_CONTROL,1,DISPLAY_ON
        rtn

; light_modes: note the annunciators that do not depend on the text.
; Corrupts: A, B, C, D
light_modes:
        c=0 w
        fetch flags,1
        csl a
        csl a
        assert SEG_FLAGS == &100
        call light_segments
        ?st=0 SHIFTED goyes .program
        light SEG_SHIFT
.program:
        ?st=1 RUNNING goyes .prgm
        ?st=0 PROGRAM_ENTRY goyes .input
.prgm:  light SEG_PRGM
.input: fetch question,2
        ?c=0 b goyes .angle
        light SEG_INPUT
.angle: fetch angle,1
        ?c=0 p goyes .base
        ?cbit=1 0 goyes .radians
        light SEG_G
.radians:
        light SEG_RAD
.base:  case base,1
        ?a=0 a goyes .alpha
        lc(7) SEG_HEX
        ?abit=0 0 goyes .based
        lc(7) SEG_OCT
        ?abit=1 1 goyes .based
        lc(7) SEG_BIN
.based: call light_segments
.alpha: case dialogue,1
        when IN_MESSAGE,.letters
        unless IN_PROMPT,.warning
        case prompt_code,3
        call find_name
        lc(2) NEW_LABEL
        ?d<c b goyes .warning
        fetch prompt_label,2
        ?c#0 b goyes .warning
.letters:
        light SEG_ALPHA
.warning:
        fetch warning,1
        ?c#0 p goyes .triangle
        case banner,1
        lc(1) BANNER_ERROR
        ?a<c p rtnyes
.triangle:
        lc(7) SEG_WARNING
        jump light_segments

; put_screen: a message goes before a held key, that before a dialogue, and that before the contents.
; In, Out:  D1 = the cursor
put_screen:
        case banner,1
        lc(1) BANNER_NOTE
        ?a<c p goyes .no_text
        fetch_number banner_value,4
        d0=c
        jump put_text
.no_text:
        b=a a
        case warning,1
        d0=(5) text_overflow
        when WARNING_OVERFLOW,put_text
        ?st=0 RUNNING goyes .held
        ?st=1 PAUSING goyes .held
        ?b=0 a jump put_busy
.held:  case held,1
        ?a=0 a goyes .dialogue
        when HELD_SHOW,put_in_full
        when HELD_LINE,put_shown_line
        when HELD_FUNCTION,.function
        call next_to_run
        jump put_line
.function:
        case command,3
        jump put_instruction
.dialogue:
        case dialogue,1
        ?a=0 a jump put_contents
        when IN_WINDOW,put_contents
        when IN_PROMPT,put_prompt
        when IN_MENU,put_menu
        when IN_PREFIX,put_prefix
        when IN_ENTRY,put_keyed
        when IN_MESSAGE,put_keyed
        light SEG_ARROWS
        case dialogue,1
        when IN_LABELS,put_label_item
        fetch item,2
        jump put_variable

put_busy:
        fetch job,1
        d0=(5) .running
        ?c=0 p goyes .put
        d0=(5) .solving
        ?cbit=0 INTEGRAL_BIT goyes .put
        d0=(5) .integrating
.put:   jump put_text
.running:
        dc "RUNNING"
.solving:
        dc "SOLVING"
.integrating:
        dc "INTEGRATING"

put_contents:
        ?st=1 PROGRAM_ENTRY jump put_shown_line
        case banner,1
        when BANNER_MESSAGE,.message
        when BANNER_VARIABLE,.viewed
        when BANNER_INTEGRAL,.integral
        fetch question,2
        ?c=0 b jump put_x
        call put_letter
        lc(2) '?'
.named: call put_char
        call fetch_x
        jump put_real
.integral:
        put CH_INTEGRAL
        lc(2) '='
        goto .named
.message:
        st=0 AT_START
        fetch_address banner_value
        d0=c
        jump put_message_line
.viewed:
        fetch banner_value,2
; Falls into put_variable.

; put_variable: as in A=5.0000.
; In:       C field B = its number
put_variable:
        r0=c
        call put_letter
        put '='
        c=r0
        call peek_variable
        jump put_real

; peek_variable: as value_of, but keeps the cursor.
; In:       C field B = a variable's number
; Out:      A = its value
; Corrupts: B, C, R1
peek_variable:
        ad1ex
        r1=a
        call value_of
        c=r1
        d1=c
        rtn

; put_in_full: what SHOW shows.
put_in_full:
        case dialogue,1
        when IN_LABELS,put_size
        d0=(5) item
        when IN_VARIABLES,.variable
        ?st=1 PROGRAM_ENTRY goyes .line
        case banner,1
        d0=(5) banner_value
        when BANNER_VARIABLE,.variable
        call fetch_x
        jump put_mantissa
.variable:
        c=dat0 b
        call peek_variable
        jump put_mantissa
.line:  fetch_address pointer
        d0=c
        call number_on_line
        jump put_mantissa

put_prefix:
        case prefix,3
        d0=(5) .hyp
        when DO_HYP,put_text
        d0=(5) .cmplx
        jump put_text
.hyp:   dc "HYP _"
.cmplx: dc "CMPLX _"

put_prompt:
        case prompt_code,3
        call find_name
        call put_text
        put ' '
        fetch prompt_points,1
        ?c=0 p jump put_cursor
        b=c p
        lc(2) NEW_LABEL
        ?d>=c b goyes .line_name
        put '1'
        jump put_cursor
.line_name:
        put '.'
        fetch prompt_label,2
        ?c=0 b jump put_cursor
        call put_letter
        goto .count
.hundred:
        put '.'
.count: b=b-1 p
        ?b#0 p goyes .hundred
        case prompt_tens,1
        a=a-1 p
        jumpc put_cursor
        lc(2) '0'
        c=a p
        call put_char
        jump put_cursor

put_menu:
        case menu,3
        unless menu_memory+TO_MENU,.pointers
        call free_nibbles
        b=a a
        lc(5) 2*100
        ?b>=c a goyes .tens
        put ' '
.tens:  lc(5) 2*10
        ?b>=c a goyes .bytes
        put ' '
.bytes: a=b a
        lc(5) 1
        call put_bytes
.pointers:
        call find_menu
        b=0 w
        c=0 w
        lc(6) SEG_POINTERS
        p= 16-6
.key:   d0=d0+ 3
        a=dat0 x
        ?a=0 x goyes .next
        b=b!c w
.next:  c=c+c w
        p=p+1
        gonc .key
        d0=d0+ 3
        call put_text
        c=b w
        jump light_segments

; put_keyed: the number or message being keyed, after the name of the line that it will be.
put_keyed:
        ?st=0 PROGRAM_ENTRY goyes .text
        call line_after_pointer
        call name_line
        b=b+1 a
        call put_line_name
.text:  case dialogue,1
        when IN_ENTRY,put_entry
        fetch message_length,2
        d=c b
        fetch_address program_end
        d0=c
        d0=d0+ 3
        call put_message
        lc(2) CH_BLOCK
        jump put_char

; name_line: find the name of the last line before an address.
; In:       C field A = the address
; Out:      R0 field B = its label's letter, or 0; B field A = its number
; Corrupts: A, C, D
name_line:
        d=c a
        d0=(5) PROGRAMS
        a=0 a
.label: lc(2) OPERAND_MASK
        c=c&a b
        r0=c
        b=0 a
        ?a=0 x goyes .next
.count: b=b+1 a
.next:  call walk
        rtnc
        call is_label
        gonc .count
        goto .label

; put_line_name: as in A07, then a blank. From line 100 on it is A.00, and from 200 on A,00.
; In:       as name_line gives
put_line_name:
        c=r0
        ?c=0 b goyes .number
        call put_letter
        lc(5) 100
        ?b<c a goyes .number
        b=b-c a
        ?b>=c a goyes .comma
        put '.'
        goto .number
.comma: b=b-c a
        put ','
.number:
        a=b a
        lc(5) 2
        d=c a
        call to_bcd
        call put_bcd
        lc(2) ' '
        jump put_char

; put_shown_line, put_line
; In:       for put_line, C field A = the line; the end of the programs, like a pointer of 0, is PRGM TOP
put_shown_line:
        fetch_address pointer
put_line:
        call wrap_line
        d0=(5) .top
        ?c=0 x jump put_text
        r1=c
        c=c+1 a
        call name_line
        call put_line_name
        c=r1
        d0=c
        call number_on_line
        jumpc put_real_in_full
        lc(3) OP_MESSAGE
        ?a#c xs goyes put_instruction
        goto put_message_line
.top:   dc "PRGM TOP"

; put_message_line
; In:       D0 = the line
put_message_line:
        c=dat0 b
        d=c b
        d0=d0+ 3
        jump put_message

; put_instruction
; In:       A field X = its code
put_instruction:
        call find_name
        call put_text
        ?d=0 b rtnyes
        lc(2) NEW_LABEL
        ?d<c b goyes .digits
        lc(2) INDIRECT
        ?b=c b goyes .letter
        put ' '
.letter:
        c=b b
        jump put_letter
.digits:
        put ' '
        a=b x
        a=a-1 x
        d=0 a
        d=d+1 a
        jump put_number
