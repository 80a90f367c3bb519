; Program memory: finding lines, moving the pointer, and editing. An address is a whole one, in field A.

; start_walk: get ready to go through all lines.
; Out:      D0 = the first, D field A = where to stop
; Corrupts: C
start_walk:
        fetch_address program_end
        d=c a
        d0=(5) PROGRAMS
        rtn

; walk, skip_line: pass a line. The first stops at the limit.
; In:       D0 = the line; for walk, D field A = the limit
; Out:      carry set at the limit; otherwise A field X = the line's code, and D0 = the next line
; Corrupts: C
walk:   copy_d0
        ?c>=d a rtnyes
skip_line:
        a=dat0 x
        d0=d0+ 3
        ?a=0 x goyes .number
        lc(3) OP_MESSAGE
        ?a#c xs goyes .done
        c=a b
.character:
        d0=d0+ 3
        c=c-1 b
        ?c#0 b goyes .character
.done:  rtncc
.number:
        d0=d0+ 16
        rtncc

; is_label
; In:       A field X = a line's code
; Out:      carry set if it is a label's
; Corrupts: C
is_label:
        lc(3) OP_LBL
        ?a<c x goyes .no
        lc(3) OP_LBL+LETTERS
        ?a<=c x rtnyes
.no:    rtncc

; walk_to_label: as walk, up to the next label.
; Out:      carry set at the limit; otherwise D0 = the label's line
; Corrupts: A, C
walk_to_label:
        call walk
        rtnc
        call is_label
        gonc walk_to_label
        d0=d0- 3
        rtncc

; find_label: every GTO and XEQ comes here, so the last one found is tried first, and the common lines take a short
; way round.
; In:       C field B = a letter
; Out:      carry set if there is no such label; otherwise C field A = its line
; Corrupts: A, B, D
find_label:
        a=c b
        lc(3) OP_LBL
        c=c+a b
        b=c x
        fetch_address last_label
        ?c=0 x goyes .search
        d0=c
        a=dat0 x
        ?a=b x goyes .found
.search:
        call start_walk
.measure:
        copy_d0
        d=d-c a                 ; the nibbles left
        lc(3) OP_MESSAGE
        goto .count
.line:  a=dat0 x
        ?a=b x goyes .found
        ?a=0 x goyes .long
        ?a=c xs goyes .long
        d0=d0+ 3
.count: d=d-con x,3
        gonc .line
        rtn
.long:  call skip_line
        ad0ex
        fetch_address program_end
        d=c a
        d0=a
        goto .measure
.found: cd0ex
        store last_label,3
        rtncc

; label_address: as find_label, but fails if there is none.
; In:       C field B = a letter
; Out:      C field A = its line
; Corrupts: A, B, D
label_address:
        call find_label
        rtnnc
        jump fail_nonexistent

; find_numbered_line: fails if the label has no such line.
; In:       C field A = a label's line, which is number 1; R0 field A = the number
; Out:      C field A = the line
; Corrupts: A, B, D
find_numbered_line:
        b=c a
        call start_walk
        c=r0
        bcex a
        d0=c
        ?b=0 a jump fail_nonexistent
        call walk
        d0=d0- 3
.next:  b=b-1 a
        ?b=0 a goyes .found
        call skip_line
        copy_d0
        ?c>=d a jump fail_nonexistent
        a=dat0 x
        call is_label
        gonc .next
        jump fail_nonexistent
.found: cd0ex
        rtn

; line_before
; In:       C field A = a line, or the end of the programs
; Out:      C field X = the pointer to the line before, or 0
; Corrupts: A, B, D
line_before:
        d=c a
        d0=(5) PROGRAMS
        b=0 a
.next:  copy_d0
        ?c>=d a goyes .found
        b=c a
        call skip_line
        goto .next
.found: c=b a
        rtn

; next_to_run
; Out:      C field A and D0 = the line that would run next; carry set if that is the end of the programs
; Corrupts: D
next_to_run:
        fetch_address program_end
        d=c a
        fetch pointer,3
        ?c#0 x goyes .line
        lc(5) PROGRAMS
.line:  d0=c
        ?c>=d a rtnyes
        rtn

; shown_line, wrap_line: the end of the programs counts as PRGM TOP.
; In:       for wrap_line, C field X = a pointer
; Out:      C field X = the pointer, or 0
; Corrupts: A
shown_line:
        fetch pointer,3
wrap_line:
        d0=(5) program_end
        a=dat0 x
        ?c<a x rtnyes
        c=0 x
        rtn

; line_after_pointer
; Out:      C field A = the line after the one shown
; Corrupts: A
line_after_pointer:
        lc(5) RAM
        call shown_line
        ?c#0 x goyes .skip
        lc(5) PROGRAMS
        rtn
.skip:  d0=c
        call skip_line
        cd0ex
        rtn

; move_down, move_up: a line, going round through PRGM TOP.
; Corrupts: A, B, C, D
move_down:
        call line_after_pointer
        call wrap_line
        goto set_pointer
move_up:
        lc(5) RAM
        call shown_line
        ?c#0 x goyes .before
        fetch program_end,3
.before:
        call line_before
; Falls into set_pointer.

; set_pointer, cancel_question: moving it by hand ends an INPUT prompt.
; In:       for set_pointer, C field X = a pointer
; Corrupts: C
set_pointer:
        store pointer,3
cancel_question:
        assign question,2,0
        rtn

; abandon_job, abandon: after an edit or a fresh start, nothing can go on where it was. The first does nothing unless a
; job is under way.
; Corrupts: C
abandon_job:
        fetch job,1
        ?c=0 p rtnyes
abandon:
        assign job,1,0
        assign depth,1,0
        assign last_label,3,0
        goto cancel_question

erase_programs:
        assign program_end,3,PROGRAMS-RAM
        assign pointer,3,0
        goto abandon

; free_nibbles
; Out:      A field A = the room between programs and variables, less a job's; C field A = the end of the programs
free_nibbles:
        case variables,3
        fetch job,1
        call less_job
        fetch_address program_end
        a=a-c x
        rtn

; make_room: fails unless a line fits. The line is built where a job keeps its numbers, so that is abandoned.
; In:       C field A = its size
; Out:      B field A = its size; D1 = where to build it for insert_line
; Corrupts: A, C
make_room:
        b=c a
        call free_nibbles
        ?a<b a jump fail_memory_full
        d1=c
        jump abandon_job

; insert_number: a whole number below 100 takes only a code.
; In:       A = a real
; Corrupts: A, B, C, D, R0, D1
insert_number:
        r0=a
        ?a#0 s goyes .long
        p= 13
        ?a=0 x goyes .digits
        a=a-1 x
        ?a#0 x goyes .long
        p= 12
.digits:
        ?a#0 wp goyes .long
.shift: asr w
        p=p-1
        gonc .shift
        call from_bcd
        a=c a
        a=a+1 a
        goto insert_instruction
.long:  p= 0
        lc(5) 3+16
        call make_room
        c=0 x
        dat1=c x
        d1=d1+ 3
        a=r0
        dat1=a w
        goto insert_line

; insert_instruction: fails if it is a label that is there already.
; In:       A field X = its code
; Corrupts: A, B, C, D, R0, D1
insert_instruction:
        r0=a
        call is_label
        gonc .new
        lc(2) OPERAND_MASK
        c=c&a b
        call find_label
        jumpnc fail_duplicate_label
.new:   lc(5) 3
        call make_room
        a=r0
        dat1=a x
; Falls into insert_line.

; insert_line: move the line that has been built after the programs to its place after the one shown. Three reversals
; do that with no room to spare.
; In:       B field A = its size
; Corrupts: A, B, C, D, D1
insert_line:
        call line_after_pointer
        d=c a
        store pointer,3
        fetch_address program_end
        bcex a                  ; B = the old end
        c=c+b a
        dat0=c x
        d1=c
        c=b a
        call reverse
        c=b a
        d1=c
        c=d a
        call reverse
        fetch_address program_end
        d1=c
        c=d a
        call reverse
        jump abandon

; reverse
; In:       C field A = the first nibble, D1 = just past the last
; Corrupts: A, C, D1
reverse:
        d0=c
.next:  d1=d1- 1
        copy_d0
        a=c a
        copy_d1
        ?a>=c a rtnyes
        a=dat0 1
        c=dat1 1
        dat0=c 1
        dat1=a 1
        d0=d0+ 1
        goto .next

; delete_line: the one shown; the one before it shows then.
; Corrupts: A, B, C, D, D1
delete_line:
        call shown_line
        ?c=0 x rtnyes
        call line_after_pointer
        d1=c
        fetch_address pointer
        call line_before
        store pointer,3
        c=d a
; Falls into remove_lines.

; remove_lines
; In:       C field A = the first, D1 = the first that stays
; Corrupts: A, C, D1
remove_lines:
        a=c a
        fetch_address program_end
        d0=a
        a=c a
        copy_d1
        a=a-c a
        goto .count
.move:  c=dat1 1
        dat0=c 1
        d0=d0+ 1
        d1=d1+ 1
.count: a=a-1 a
        gonc .move
        cd0ex
        store program_end,3
        jump abandon

; number_on_line
; In:       D0 = a line
; Out:      carry set if it is a number, which is then the real in A; otherwise A field X = its code. Keeps D0
; Corrupts: B, C
number_on_line:
        a=dat0 x
        ?a#0 xs goyes .other
        ?a#0 x goyes .short
        d0=d0+ 3
        a=dat0 w
        d0=d0- 3
        rtnsc
.other: rtncc
.short: a=a-1 x
        call to_bcd
        a=0 w
        a=c b
        p= 1
        ?a=0 p goyes .units
        asrc
        asrc
        asrc
        a=a+1 x
        p= 0
        rtnsc
.units: asrc
        asrc
        p= 0
        rtnsc
