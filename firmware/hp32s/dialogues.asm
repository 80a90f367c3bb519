; Menus, prefixes, prompts and the typing of a message. The take_ routines get a key as press describes.

; open_menu
; In:       A field X = its command
open_menu:
        lc(1) IN_MENU
        store dialogue,1
        d0=(5) menu
        dat0=a x
        rtn

; find_menu
; Out:      D0 = the open menu's row of menus
; Corrupts: A, C
find_menu:
        case menu,3
        lc(5) menus-MENU
        c=c+a a
        d0=c
        rtn

; The top row chooses, the back arrow goes up a level, C leaves; any other key leaves and acts.
take_in_menu:
        ?st=1 WAS_SHIFTED goyes .other
        d=d+1 xs
        goc .other
        call find_menu
.column:
        d0=d0+ 3
        d=d-1 xs
        ?d#0 xs goyes .column
        c=dat0 x
        ?c=0 x rtnyes
        store command,3
        call close_dialogue
        jump act
.other: call close_dialogue
        call is_dismissal
        jumpnc take_plainly
        lc(3) DO_BACK
        ?a#c x rtnyes
        call find_menu
        a=dat0 x
        ?a#0 x jump open_menu
        rtn

; open_prefix
; In:       A field X = DO_HYP or DO_CMPLX
open_prefix:
        lc(1) IN_PREFIX
        call open_dialogue
        d0=(5) prefix
        dat0=a x
        rtn

take_after_prefix:
        call close_dialogue
        fetch prefix,3
        b=c x
        lc(3) DO_HYP
        ?b#c x goyes .complex
        lc(3) OP_SIN
        ?a<c x goyes .other
        lc(3) OP_ATAN
        ?a>c x goyes .other
        a=a+con x,OP_SINH-OP_SIN
        jump issue
.complex:
        lc(3) OP_COMPLEX_NEGATE
        b=c x
        d0=(5) .functions
.next:  c=dat0 x
        ?c=0 x goyes .other
        ?a=c x goyes .found
        b=b+1 x
        d0=d0+ 3
        goto .next
.found: a=b x
        jump issue
.other: call is_dismissal
        rtnc
        jump take_plainly
.functions:                     ; in the order of their complex forms' codes
        con(3) OP_NEGATE,OP_RECIPROCAL,OP_LN,OP_EXP,OP_SIN,OP_COS,OP_TAN
        con(3) OP_ADD,OP_SUBTRACT,OP_MULTIPLY,OP_DIVIDE,OP_POWER,0

; A function waits for its operand. Keys that do not fit are ignored; a shifted one ends the prompt and acts.
take_in_prompt:
        ?st=0 WAS_SHIFTED goyes .unshifted
        call close_dialogue
        jump take_plainly
.unshifted:
        when DO_CANCEL,close_dialogue
        when DO_BACK,prompt_back
        c=d b
        r0=c                    ; the letter
        case prompt_code,3
        unless OP_GTO,.operand
        fetch prompt_points,1
        ?c#0 p jump take_line_name
        lc(3) DO_POINT
        ?b=c x jump add_point
.operand:
        call find_name
        lc(2) NEW_LABEL
        ?d<c b jump take_digit_operand
        case prompt_code,3
        when OP_STO,.arithmetic
        unless OP_RCL,.letter
.arithmetic:
        case command,3
        lc(3) OP_ADD-1
        a=a-c x
        lc(3) OP_DIVIDE-OP_ADD+1
        ?a>c x goyes .letter
        asl x                   ; their codes are &20 apart
        a=a+a x
        fetch prompt_code,3
        c=c+a x
        dat0=c x
        rtn
.letter:
        a=0 a
        a=r0.f b
        ?a=0 b rtnyes
        lc(2) VARIABLE
        ?d=c b goyes complete_prompt
        lc(2) LETTERS
        ?a<=c b goyes complete_prompt
        lc(2) INDIRECT
        ?a#c b rtnyes
        lc(2) LABEL
        ?d#c b rtnyes
; Falls into complete_prompt.

; complete_prompt
; In:       A field X = what the operand adds to the code
complete_prompt:
        fetch prompt_code,3
        a=a+c x
        call close_dialogue
        jump issue

; take_digit_operand: a digit, or for 10 and 11 a point and a digit.
; In:       D field B = FLAG or PLACES
take_digit_operand:
        case command,3
        unless DO_POINT,.digit
        assign prompt_points,1,1
        rtn
.digit: call is_digit
        rtnnc
        a=a-con x,DO_DIGIT
        fetch prompt_points,1
        ?c=0 p goyes .whole
        a=a+con x,10
.whole: lc(2) PLACES
        ?d=c b goyes .places
        when FLAG_MESSAGES,.good
        lc(3) FLAG_OVERFLOW
        goto .most
.places:
        lc(3) 11
.most:  ?a>c x rtnyes
.good:  a=a+1 x
        jump complete_prompt

; take_line_name: after GTO and a point come a label, a point for each hundred and two digits, or a second point.
; In:       R0 field B = the key's letter
take_line_name:
        case command,3
        fetch prompt_label,2
        ?c#0 b goyes .labelled
        unless DO_POINT,.label
        call close_dialogue
        c=0 x
        jump set_pointer
.label: a=r0
        lc(2) LETTERS
        ?a>c b rtnyes
        dat0=a b
        rtn
.labelled:
        fetch_number prompt_tens,1
        b=c a
        unless DO_POINT,.digit
        ?b#0 a rtnyes
        case prompt_points,1
        lc(1) 3
        ?a<c p jump add_point
        rtn
.digit: call is_digit
        rtnnc
        b=b-1 a
        gonc .both
        a=a+1 p
        dat0=a 1
        rtn
.both:  fetch_number prompt_points,1
        c=c-1 a
        csl a
        c=b p
        csl a
        c=a p
        a=c a
        call from_bcd
        r0=c
        call close_dialogue
        fetch prompt_label,2
        call label_address
        call find_numbered_line
        jump set_pointer

add_point:
        fetch prompt_points,1
        c=c+1 p
        dat0=c 1
        rtn

; prompt_back: take back the last thing keyed.
prompt_back:
        fetch prompt_tens,1
        ?c=0 p goyes .hundreds
        assign prompt_tens,1,0
        rtn
.hundreds:
        case prompt_points,1
        a=a-1 a
        goc .arithmetic
        ?a#0 a goyes .point
        fetch prompt_label,2
        ?c=0 b goyes .point
        dat0=a b
        rtn
.point: d0=(5) prompt_points
        dat0=a 1
        rtn
.arithmetic:
        case prompt_code,3
        lc(3) OP_RCL
        ?a>c xs jump close_dialogue
        ?a=0 b jump close_dialogue
        a=0 b
        dat0=a b
        rtn

; A message is built in the free memory after the programs. Keys type their letters, but ENTER ends it. M and the digits
; are shifted, and R/S is a blank.
take_in_message:
        ?st=0 WAS_SHIFTED goyes .unshifted
        a=b x
        when OP_ENTER,.letter
        call is_digit
        jumpnc .leave
        lc(3) '0'
        c=a p
        jump type_character
.unshifted:
        when DO_CANCEL,close_dialogue
        when DO_BACK,.back
        when OP_ENTER,end_message
        when DO_DOWN,.leave
        when OP_XEQ,.leave
        d0=(5) .signs
.sign:  c=dat0 x
        ?c=0 x goyes .letter
        d0=d0+ 6
        ?a#c x goyes .sign
        d0=d0- 3
        c=dat0 x
        goto type_character
.letter:
        lc(3) 'A'-1
        c=c+d b
        goto type_character
.back:  fetch message_length,2
        c=c-1 b
        jumpc close_dialogue
        dat0=c b
        rtn
.leave: call end_message
        jump take_plainly
.signs: con(3) OP_STOP,' ',DO_POINT,'.',OP_ADD,'+',OP_SUBTRACT,'-',OP_MULTIPLY,&0D7,OP_DIVIDE,&0F7,0

; type_character
; In:       C field X = 12 bits of its Unicode number
type_character:
        r0=c
        call message_size
        c=c+con a,3
        call make_room
        fetch message_length,2
        c=c+1 b
        jumpc fail_memory_full
        dat0=c b
        cd1ex
        c=c+b a
        d1=c
        d1=d1- 3
        c=r0
        dat1=c x
        rtn

; message_size
; Out:      C field A = the nibbles of the line that the message so far would be
; Corrupts: A
message_size:
        case message_length,2
        a=a+1 a
        c=a a
        c=c+c a
        c=c+a a
        rtn

; end_message: an empty one is not kept.
; Corrupts: all registers
end_message:
        call close_dialogue
        fetch message_length,2
        ?c=0 b rtnyes
        call message_size
        call make_room
        lc(3) OP_MESSAGE
        fetch message_length,2
        dat1=c x
        jump insert_line
