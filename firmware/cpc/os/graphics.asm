; The graphics VDU: coordinates, the window, pens, points and characters. Points are x in DE and y in HL throughout.

GRA_WIDTH           equ 640
GRA_HEIGHT          equ 400
GRA_SOLID           equ &FF

; GRA INITIALISE: pen 1, paper 0, origin and position 0,0, the whole screen, and as GRA RESET.
; Corrupts: AF, BC, DE, HL
gra_initialise:
            xor  a
            call gra_set_paper
            inc  a
            call gra_set_pen
            call gra_reset_window

; GRA RESET: default indirections, opaque, solid lines with their first point.
; Corrupts: AF, BC, DE, HL
gra_reset:  ld   de,GRA_PLOT
            ld   c,3 * 3
            call kl_restore_indirections
            if   BASIC_VERSION == 11
            jr   gra_default.lines

; GRA DEFAULT: write mode 0, opaque, solid lines with their first point.
; Corrupts: AF, HL
gra_default:
            xor  a
            call scr_access
.lines:     xor  a
            ld   (gra_transparent),a
            ld   a,GRA_SOLID
            ld   (gra_first_point),a

; GRA SET LINE MASK, GRA SET FIRST (0: leave a line's first point out), GRA SET BACK (0: opaque).
; In:       A
; Corrupts: nothing
gra_set_line_mask:
            ld   (gra_mask),a
            ret
gra_set_first:
            ld   (gra_first_point),a
            ret
gra_set_back:
            ld   (gra_transparent),a
            endif
            ret

; GRA SET PEN, GRA SET PAPER.
; In:       A = ink
; Corrupts: AF
gra_set_pen:
            call scr_ink_encode
            ld   (gra_pen),a
            ret
gra_set_paper:
            call scr_ink_encode
            ld   (gra_paper),a
            ret

; GRA GET PEN, GRA GET PAPER.
; Out:      A = ink
; Corrupts: F
gra_get_pen:
            ld   a,(gra_pen)
            jp   scr_ink_decode
gra_get_paper:
            ld   a,(gra_paper)
            jp   scr_ink_decode

; gra_reset_window: make the window the whole screen, and the origin its corner.
; Corrupts: AF, BC, DE, HL
gra_reset_window:
            ld   de,0
            ld   hl,GRA_WIDTH
            call gra_win_width
            ld   de,0
            ld   hl,GRA_HEIGHT
            call gra_win_height
            ld   de,0
            ld   h,d
            ld   l,e

; GRA SET ORIGIN: move the origin, and the position to it.
; In:       a standard point
; Corrupts: DE, HL
gra_set_origin:
            ld   (gra_origin_x),de
            ld   (gra_origin_y),hl

; gra_move_to_origin: move to 0,0.
; Corrupts: DE, HL
gra_move_to_origin:
            ld   de,0
            ld   h,d
            ld   l,e
            jr   gra_move_absolute

; GRA MOVE RELATIVE, GRA MOVE ABSOLUTE.
; In:       an offset, or a user point
; Out:      the new position
; Corrupts: F, BC (relative only)
gra_move_relative:
            call gra_add_position
gra_move_absolute:
            ld   (gra_x),de
            ld   (gra_y),hl
            ret

; GRA ASK CURSOR.
; Out:      the position, a user point
; Corrupts: nothing
gra_ask_cursor:
            ld   hl,gra_x
            jp   kl_get_pair

; GRA GET ORIGIN.
; Out:      a standard point
; Corrupts: nothing
gra_get_origin:
            ld   hl,gra_origin_x
            jp   kl_get_pair

; gra_add_position: make a relative point absolute.
; In:       an offset from the position
; Out:      that user point
; Corrupts: F, BC
gra_add_position:
            ld   bc,(gra_y)
            add  hl,bc
            ex   de,hl
            ld   bc,(gra_x)
            add  hl,bc
            ex   de,hl
            ret

; gra_move_to_pixel: move to a user point, then as GRA FROM USER.
; Corrupts: AF
gra_move_to_pixel:
            call gra_move_absolute

; GRA FROM USER: find a point's pixel. The origin rounds down, and the point towards it.
; In:       a user point
; Out:      a base point
; Corrupts: AF
gra_from_user:
            push de
            ld   de,(gra_origin_y)
            ld   a,1
            call .halve
            ex   (sp),hl
            ld   de,(gra_origin_x)
            call gra_x_shifts
            call .scale
            ex   de,hl
            pop  hl
            ret
.halve:     bit  7,h
            jr   z,.positive
            inc  hl
.positive:  sra  h
            rr   l
            sra  d
            rr   e
            dec  a
.scale:     jr   nz,.halve
            add  hl,de
            ret

; gra_x_shifts: find the mode's scale.
; Out:      A = how often a standard x is halved to give a pixel; z if never
; Corrupts: F
gra_x_shifts:
            ld   a,(scr_mode)
            cpl
            add  a,3
            ret  c
            xor  a                  ; a poked mode 3
            ret

; GRA WIN WIDTH: set the window's sides, widened to whole bytes.
; In:       DE, HL = standard x, in any order
; Corrupts: AF, BC, DE, HL
gra_win_width:
            ld   bc,GRA_WIDTH - 1
            call gra_order_edges
            ld   a,e
            and  &F8
            ld   e,a
            ld   a,l
            or   7
            ld   l,a
            call gra_x_shifts
            call nz,gra_halve_edges
            ld   (gra_left),de
            ld   (gra_right),hl
            ret

; GRA WIN HEIGHT: set the window's top and bottom, widened to whole lines.
; In:       DE, HL = standard y, in any order
; Corrupts: AF, BC, DE, HL
gra_win_height:
            ld   bc,GRA_HEIGHT - 1
            call gra_order_edges
            ld   a,1
            call gra_halve_edges
            ld   (gra_bottom),de
            ld   (gra_top),hl
            ret

; gra_halve_edges: halve DE and HL, A times.
; Corrupts: AF
gra_halve_edges:
            srl  d
            rr   e
            srl  h
            rr   l
            dec  a
            jr   nz,gra_halve_edges
            ret

; gra_order_edges: put a window's two edges in order, and on the screen.
; In:       DE, HL signed
; Out:      both within 0..BC, and DE <= HL
; Corrupts: F
gra_order_edges:
            call .clamp
            ex   de,hl
            call .clamp
            or   a
            sbc  hl,de
            add  hl,de
            ret  nc
            ex   de,hl
            ret
.clamp:     bit  7,h
            jr   z,.positive
            ld   hl,0
.positive:  or   a
            sbc  hl,bc
            add  hl,bc
            ret  c
            ld   h,b
            ld   l,c
            ret

; GRA GET W WIDTH.
; Out:      DE = left, HL = right, standard
; Corrupts: AF
gra_get_w_width:
            ld   hl,gra_left
            call kl_get_pair
            call gra_x_shifts
.double:    ret  z
            ex   de,hl
            add  hl,hl
            ex   de,hl
            add  hl,hl
            inc  hl
            dec  a
            jr   .double

; GRA GET W HEIGHT. As on a 6128, the top is rounded down and the bottom up.
; Out:      DE = top, HL = bottom, standard
; Corrupts: AF
gra_get_w_height:
            ld   hl,gra_top
            call kl_get_pair
            ld   a,1
            or   a
            jr   gra_get_w_width.double

; GRA CLEAR WINDOW: fill the window with graphics paper, and move to the origin.
; Corrupts: AF, BC, DE, HL
gra_clear_window:
            call gra_get_w_width
            inc  hl
            or   a
            sbc  hl,de
            ld   a,3
            call gra_halve_edges
            ld   d,l
            ld   hl,(gra_top)
            ld   a,(gra_bottom)
            neg
            add  a,l
            inc  a
            ld   e,a
            push de
            ld   de,(gra_left)
            call scr_dot_position
            pop  de
            ld   a,(gra_paper)
            ld   c,a
            call scr_flood_box
            jp   gra_move_to_origin

; gra_is_inside: is a pixel in the window?
; In:       a base point
; Out:      cy if so
; Corrupts: AF
gra_is_inside:
            call gra_is_y_inside
            ret  nc

; gra_is_x_inside: the same for x alone.
; Corrupts: F
gra_is_x_inside:
            push hl
            ld   hl,(gra_left)
            scf
            sbc  hl,de
            jp   p,.outside
            ld   hl,(gra_right)
            or   a
            sbc  hl,de
            ccf
            pop  hl
            ret
.outside:   or   a
            pop  hl
            ret

; gra_is_y_inside: the same for y alone.
; Corrupts: AF
gra_is_y_inside:
            ld   a,h
            or   a
            ret  nz
            ld   a,(gra_top)
            cp   l
            ccf
            ret  nc
            ld   a,(gra_bottom)
            scf
            sbc  a,l
            ret

; GRA PLOT RELATIVE, GRA PLOT ABSOLUTE, and the same for TEST and LINE: each goes through its indirection.
; In:       an offset, or a user point
; Corrupts: AF, BC, DE, HL
gra_plot_relative:
            call gra_add_position
gra_plot_absolute:
            jp   GRA_PLOT
gra_test_relative:
            call gra_add_position
gra_test_absolute:
            jp   GRA_TEST
gra_line_relative:
            call gra_add_position
gra_line_absolute:
            jp   GRA_LINE

; GRA PLOT: move to a point and plot it.
; In:       a user point
; Corrupts: AF, BC, DE, HL
gra_plot:   call gra_move_to_pixel
            call gra_is_inside
            ret  nc
            call scr_dot_position
            scf

; gra_write_dot: write a pixel in pen, or as a gap in a masked line.
; In:       cy for pen; HL = address, C = mask
; Corrupts: AF, B
gra_write_dot:
            ld   a,(gra_pen)
            jr   c,.write
            ld   a,(gra_transparent)
            or   a
            ret  nz
            ld   a,(gra_paper)
.write:     ld   b,a
            jp   SCR_WRITE

; GRA TEST: move to a point and read it.
; In:       a user point
; Out:      A = its ink, or the graphics paper outside the window
; Corrupts: F, BC, DE, HL
gra_test:   call gra_move_to_pixel
            call gra_is_inside
            jp   nc,gra_get_paper
            call scr_dot_position
            jp   SCR_READ

; GRA WR CHAR: draw a character with its top left at the position, and move right past it.
; In:       A
; Corrupts: AF, BC, DE, HL
gra_wr_char:
            push ix
            push iy
            call txt_get_matrix
            push hl
            pop  ix
            call gra_ask_cursor
            call gra_from_user
            call gra_draw_matrix
            pop  iy
            pop  ix
            call scr_get_mode
            ld   de,32
            ld   h,d
            ld   l,d
            jr   c,.advance
            ld   e,16
            jr   z,.advance
            ld   e,8
.advance:   jp   gra_move_relative

; gra_draw_matrix: draw the part of a character that lies in the window.
; In:       IX = a matrix; the base point of its top left
; Corrupts: AF, BC, DE, HL, IX, IY
gra_draw_matrix:
            ld   b,TXT_MATRIX_SIZE
.above:     call gra_is_y_inside
            jr   c,.rows
            inc  ix
            dec  hl
            djnz .above
            ret
.rows:      ld   a,(gra_bottom)
            neg
            add  a,l
            cp   b
            jr   nc,.columns
            inc  a
            ld   b,a                ; B = the rows in the window
.columns:   push de
            ld   c,1                ; a marker, which leaves C after 8 columns
.column:    call gra_is_x_inside
            inc  de
            rl   c
            jr   nc,.column
            pop  de
            push bc
            call scr_dot_position
            pop  de                 ; D = rows, E = a bit for each column in the window
            ld   iy,(gra_pen)
.row:       push de
            push bc
            push hl
            ld   d,(ix + 0)
            ld   a,(gra_transparent)
            or   a
            jr   z,.pixel
            ld   a,d
            and  e
            ld   e,a
.pixel:     ld   b,iyh
            sla  d
            jr   nc,.inked
            ld   b,iyl
.inked:     sla  e
            call c,SCR_WRITE
            rrc  c
            call c,scr_next_byte
            inc  e
            dec  e
            jr   nz,.pixel
            pop  hl
            pop  bc
            pop  de
            call scr_next_line
            inc  ix
            dec  d
            jr   nz,.row
            ret
