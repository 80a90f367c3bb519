; Graphics statements and functions.

            macro graphics_statement entry
            ld   bc,entry
            jr   at_point
            endm

            if BASIC_VERSION == 11
do_move:    graphics_statement GRA_MOVE_ABSOLUTE
do_mover:   graphics_statement GRA_MOVE_RELATIVE
            else
do_move:    ld   bc,GRA_MOVE_ABSOLUTE
            jr   pass_point
do_mover:   ld   bc,GRA_MOVE_RELATIVE
            jr   pass_point
            endif
do_plot:    graphics_statement GRA_PLOT_ABSOLUTE
do_plotr:   graphics_statement GRA_PLOT_RELATIVE
do_draw:    graphics_statement GRA_LINE_ABSOLUTE
do_drawr:   ld   bc,GRA_LINE_RELATIVE

; at_point: as a statement that takes `x,y[,[ink][,mode]]`, or in 1.0 `x,y[,ink]`.
; In:       BC = the firmware entry
at_point:   push bc
            call eval_point
            ld   a,16                       ; the ink
            call next_optional
            call c,GRA_SET_PEN
            if BASIC_VERSION == 11
            ld   a,4                        ; the write mode
            call next_optional
            jr   nc,call_at_point
            push bc
            push de
            ld   de,SCR_ACCESS
            call call_keeping_text
            pop  de
            pop  bc
            endif

; call_at_point: jump here to call the firmware entry that is on top of the stack, and return with its A and HL kept.
; In:       BC, DE = what the entry is to get in DE and HL
call_at_point:
            pop  ix
            push hl
            ex   de,hl
            ld   d,b
            ld   e,c
            call call_ix
            pop  hl
            ret

; eval_point: evaluate two integers.
; Out:      BC, DE
; Corrupts: AF
eval_point: call eval_integer
            ld   b,d
            ld   c,e
            call expect_comma
            jump eval_integer

; pass_point: evaluate two integers and hand them to the firmware entry BC.
; Out:      A as the entry gives it
; Corrupts: all but HL
pass_point: push bc
            call eval_point
            jr   call_at_point

fn_test:    ld   bc,GRA_TEST_ABSOLUTE
            jr   fn_testr.test
fn_testr:   ld   bc,GRA_TEST_RELATIVE
.test:      call pass_point
            call byte_result
            jump expect_close

fn_xpos:    push hl
            call GRA_ASK_CURSOR
            jr   fn_ypos.done
fn_ypos:    push hl
            call GRA_ASK_CURSOR
            ex   de,hl
.done:      pop  hl
            ld   c,INTEGER
            ret

; ORIGIN x,y[,left,right,top,bottom]
do_origin:  call eval_point
            push bc
            push de
            call skip_comma
            jr   nz,.origin
            call eval_point
            push bc
            push de
            call expect_comma
            ld   bc,GRA_WIN_HEIGHT
            call pass_point
            pop  de
            pop  bc
            ld   ix,GRA_WIN_WIDTH
            call .pass
.origin:    pop  de
            pop  bc
            ld   ix,GRA_SET_ORIGIN
.pass:      push ix
            jr   call_at_point

do_clg:     call nc,set_graphics_paper
            ld   de,GRA_CLEAR_WINDOW
            jump call_keeping_text

; set_graphics_paper: evaluate an ink and make it the graphics paper.
; Corrupts: AF
set_graphics_paper:
            call eval_ink
            jp   GRA_SET_PAPER

            if BASIC_VERSION == 11

; GRAPHICS PAPER ink, or GRAPHICS PEN [ink][,transparent]
do_graphics:
            ld   a,T_PAPER
            call accept
            jr   z,set_graphics_paper
            ld   a,T_PEN
            call expect
            cp   ','
            jr   z,.background
            call eval_ink
            call GRA_SET_PEN
.background:
            call skip_comma
            ret  nz
            call eval_switch
            jp   GRA_SET_BACK

; MASK [pattern][,first point]
do_mask:    cp   ','
            jr   z,.first
            call eval_byte
            call GRA_SET_LINE_MASK
.first:     call skip_comma
            ret  nz
            call eval_switch
            jp   GRA_SET_FIRST

FILL_ROOM       equ 2048                    ; garbage is collected if less than this is free to work in

; FILL ink
do_fill:    call eval_ink
            push hl
            push af
            ld   bc,FILL_ROOM
            call find_room
            call free_space
            ld   de,(basic_arrays_end)      ; all free memory is its workspace
            ex   de,hl
            pop  af
            call GRA_FILL
            pop  hl
            ret

            endif
