; What a key means. It is offered to a message, to the open dialogue, to the banner and to digit entry; what none of
; them takes is a plain command. The routines here and in dialogues.asm may corrupt any register.

; press
; In:       A field A = the key's number
press:  call find_key
        c=dat0 x
        b=c x
        d0=d0+ 3
        st=0 WAS_SHIFTED
        ?st=0 SHIFTED goyes .command
        st=1 WAS_SHIFTED
        c=dat0 x
.command:
        st=0 SHIFTED
        d0=d0+ 3
        cdex b
        c=dat0 b
        cdex b
        store command,3
        call dismiss_message
        gonc .meant
        call is_dismissal
        rtnc
.meant: case command,3
        unless DO_SHIFT,.not_shift
        ?st=1 WAS_SHIFTED rtnyes
        st=1 SHIFTED
        rtn
.not_shift:
        st=0 SECOND_SHOW
        ?st=0 AFTER_SHOW goyes .noted
        st=1 SECOND_SHOW
.noted: st=0 AFTER_SHOW
        unless DO_SHOW,.offer
        st=1 AFTER_SHOW
; A dialogue gets the key's command in A field X and in command, its unshifted command in B field X, its letter in
; D field B, and its column in D field XS if it is in the top row (else 15). It passes the key on to take_plainly.
.offer: fetch_number dialogue,1
        c=c+c a
        c=c+c a
        acex a
        r0=c
        lc(5) .dialogues
        c=c+a a
        d0=c
        a=r0
        c=0 a
        c=dat0 4
        pc=c
.dialogues:
        dw take_at_window,take_in_prompt,take_in_menu,take_after_prefix
        dw take_in_catalogue,take_in_catalogue,take_at_window,take_in_message,take_plainly

; find_key
; In:       A field A = the key's number
; Out:      D0 = its row of key_table; D field XS = its column if it is in the top row, else 15
; Corrupts: A, B, C
find_key:
        b=0 a
        b=a p
        asr a
        a=a-1 a
        c=b a
        csl a
        csl a
        ?a=0 a goyes .column
        lc(3) &F00
.column:
        d=c xs
        c=a a                   ; six keys a row, eight nibbles a key
        a=a+a a
        a=a+c a
        a=a+a a
        a=a+b a
        a=a+a a
        a=a+a a
        a=a+a a
        lc(5) key_table
        c=c+a a
        d0=c
        rtn

; is_dismissal: whether the command is C or the back arrow.
; Out:      carry set if so; A field A = the command
; Corrupts: C
is_dismissal:
        case command,3
        lc(3) DO_CANCEL
        ?a=c x rtnyes
        lc(3) DO_BACK
        ?a=c x rtnyes
        rtn

; is_digit
; In:       A field X = a command
; Out:      carry set if it is a digit's, which is then in nibble 0
; Corrupts: C
is_digit:
        lc(3) DO_DIGIT
        ?a<c x goyes .no
        lc(3) DO_POINT
        ?a<c x rtnyes
.no:    rtncc

; open_dialogue, close_dialogue
; In:       for open_dialogue, C nibble 0 = which
; Out:      dialogue_state is all 0 after opening
; Corrupts: C
close_dialogue:
        c=0 p
        store dialogue,1
        rtn
open_dialogue:
        store dialogue,1
        c=0 w
        store dialogue_state,16
        store dialogue_state+16,4
        assert segments == dialogue_state+16+4
        rtn

; take_plainly: SHOW leaves a viewed value in place, ENTER copies it to X, and C and the back arrow only take it away.
take_plainly:
        case banner,1
        ?a=0 a goyes .no_banner
        ?st=1 AFTER_SHOW goyes .no_banner
        b=a a
        c=0 a
        dat0=c 1
        call is_dismissal
        rtnc
        unless OP_ENTER,.no_banner
        lc(1) BANNER_VARIABLE
        ?b#c p goyes .no_banner
        fetch banner_value,2
        call value_of
        jump push
.no_banner:
        call take_in_number
        rtnc
; Falls into act.

; act: carry out the command.
act:    call end_entry
        case command,3
        ?a=0 xs goyes .own
        lc(3) MENU
        ?a>=c x jump open_menu
        jump function
.own:   when DO_CANCEL,cancel
        when DO_BACK,back
        when DO_UP,arrow_up
        when DO_DOWN,arrow_down
        when DO_HYP,open_prefix
        when DO_CMPLX,open_prefix
        when DO_PRGM,toggle_program_entry
        when DO_SHOW,show
        when DO_VARIABLES,open_variables
        when DO_LABELS,open_labels
        when DO_ERASE_ALL,erase_all
        when DO_ERASE_PROGRAMS,erase_programs
        lc(3) DO_CLEAR
        ?a#c x rtnyes
        la(3) MENU+menu_clear-menus
        ?st=0 PROGRAM_ENTRY jump open_menu
        la(3) MENU+menu_clear_in_program-menus
        jump open_menu

cancel: ?st=1 PROGRAM_ENTRY goyes toggle_program_entry
        fetch question,2
        ?c#0 b jump cancel_question
        jump op_clear_x

back:   ?st=1 PROGRAM_ENTRY jump delete_line
        jump op_clear_x

arrow_down:
        ?st=1 PROGRAM_ENTRY jump move_down
        lc(1) HELD_STEP
        goto hold
arrow_up:
        call move_up
        ?st=1 PROGRAM_ENTRY rtnyes
        lc(1) HELD_LINE
hold:   store held,1
        rtn

toggle_program_entry:
        ?st=0 PROGRAM_ENTRY goyes .open
        st=0 PROGRAM_ENTRY
        rtn
.open:  st=1 PROGRAM_ENTRY
        call shown_line
        jump set_pointer

; In program entry SHOW starts a message line; on a number it takes a second SHOW for that.
show:   ?st=0 PROGRAM_ENTRY goyes .digits
        ?st=1 SECOND_SHOW goyes .message
        fetch_address pointer
        ?c=0 x goyes .message
        d0=c
        call number_on_line
        goc .digits
.message:
        lc(1) IN_MESSAGE
        jump open_dialogue
.digits:
        lc(1) HELD_SHOW
        goto hold

; function: prompt for the operand, if there is one.
; In:       A field X = a function's code
function:
        lc(3) OP_STO
        ?a<c x goyes issue
        lc(1) IN_PROMPT
        call open_dialogue
        d0=(5) prompt_code
        dat0=a x
        rtn

; issue: put an instruction in the program, or have it executed when its key comes up.
; In:       A field X = its code
issue:  ?st=1 PROGRAM_ENTRY jump insert_instruction
        d0=(5) command
        dat0=a x
        lc(3) OP_STOP
        ?a=c x goyes .run
        lc(1) HELD_FUNCTION
        jump hold
.run:   lc(1) HELD_RUN
        jump hold

; release: do what waited for the key to come up.
; Corrupts: all registers
release:
        case held,1
        c=0 a
        dat0=c 1
        st=0 ONE_LINE
        when HELD_RUN,resume
        when HELD_FUNCTION,.function
        lc(3) HELD_STEP
        ?a#c x rtnyes
        st=1 ONE_LINE
        jump resume
.function:
        case command,3
        jump execute
