; MEM's two lists: the variables that are not 0, and the labels in the order of memory. These routines may corrupt any
; register.

open_variables:
        a=0 a
        goto next_variable
open_labels:
        lc(5) PROGRAMS
        jump label_from

take_in_catalogue:
        when DO_SHOW,show.digits
        fetch dialogue,1
        b=c p
        lc(1) IN_LABELS
        ?b=c p jump take_among_labels
        when DO_DOWN,.down
        when DO_UP,.up
        when DO_CLEAR,.clear
        unless OP_ENTER,leave_catalogue
        call close_dialogue
        fetch item,2
        call value_of
        jump push
.up:    case item,2
        c=0 a
        c=c-1 a
        goto step_to_variable
.clear: fetch item,2
        store variable,2
        a=0 w
        call store_variable
.down:  case item,2
next_variable:
        lc(5) 1
; Falls into step_to_variable.

; step_to_variable: go round to the next one that is there.
; In:       A field B = where to start, C field B = 1 or -1
step_to_variable:
        r0=c
        d0=(5) item
        dat0=a b
        call close_dialogue
        c=0 w
        fetch variable_map,7
        ?c=0 w jump fail_no_variables
.next:  case item,2
        c=r0
        a=a+c b
        lc(2) OPERAND_MASK
        c=c&a b
        dat0=c b
        la(2) INDEX
        ?c>a b goyes .next
        call find_variable
        gonc .next
        assign dialogue,1,IN_VARIABLES
        rtn

; leave_catalogue: the back arrow goes to MEM's menu; any key but that and C acts.
leave_catalogue:
        call close_dialogue
        call is_dismissal
        jumpnc take_plainly
        lc(3) DO_BACK
        ?a#c x rtnyes
        la(3) MENU+menu_memory-menus
        jump open_menu

take_among_labels:
        when DO_DOWN,.down
        when DO_UP,previous_label
        when DO_CLEAR,.clear
        when OP_XEQ,.run
        when OP_STOP,.run
        unless DO_PRGM,leave_catalogue
        call close_dialogue
        st=1 PROGRAM_ENTRY
        fetch item,3
        jump set_pointer
.run:   call close_dialogue
        st=0 PROGRAM_ENTRY
        fetch_address item
        d0=c
        a=dat0 x
        lc(3) OP_XEQ-OP_LBL
        a=a+c x
        jump issue
.clear: call routine_end
        d1=c
        fetch_address item
        call remove_lines
        c=0 x
        call set_pointer
        fetch_address item
        goto label_from
.down:  call routine_end
; Falls into label_from.

; label_from: show the first label from a line on, going round at the end.
; In:       C field A = the line
label_from:
        b=c a
        call close_dialogue
        call start_walk
        c=b a
        d0=c
        call walk_to_label
        gonc show_label
        call start_walk
        call walk_to_label
        jumpc fail_no_labels
show_label:
        cd0ex
        store item,3
        assign dialogue,1,IN_LABELS
        rtn

; previous_label: the last one before the item, or else the last of all.
previous_label:
        fetch_address item
        call .last_before
        ?b#0 a goyes .found
        fetch_address program_end
        call .last_before
.found: c=b a
        d0=c
        goto show_label
.last_before:
        d=c a
        d0=(5) PROGRAMS
        b=0 a
.next:  call walk_to_label
        rtnc
        copy_d0
        b=c a
        d0=d0+ 3
        goto .next

; routine_end
; Out:      C field A = where the item's lines end
; Corrupts: A, D
routine_end:
        call start_walk
        fetch_address item
        d0=c
        d0=d0+ 3
        call walk_to_label
        cd0ex
        rtn

; put_label_item, put_size: as in LBL A 007.5, and as in 007.5 BYTES.
; In, Out: D1 = the cursor
put_size:
        call put_label_item.size
        d0=(5) .text
        jump put_text
.text:  dc " BYTES"
put_label_item:
        fetch_address item
        d0=c
        a=dat0 x
        call put_instruction
        put ' '
.size:  call routine_end
        a=c a
        fetch_address item
        a=a-c a
        lc(5) 3
        jump put_bytes
