; Polar and rectangular coordinates, hours and H.MMSSss, degrees and radians.

op_to_polar:
        do angle_of_y_and_x
        save N
        do norm_of_y_and_x
        do root
        save M
        go finish_pair

; angle_of_y_and_x: the direction of that point.
; Corrupts: M, N, U, V
angle_of_y_and_x:
        load Y
        save M
        load X
        save N
        go direction

; norm_of_y_and_x: X^2 + Y^2.
; Corrupts: U
norm_of_y_and_x:
        load ZERO
        plus_products X,X,Y,Y
        done

op_to_rectangular:
        load X
.radius:
        save N
        load Y
.angle: do sine_and_cosine
        times N
        save U
        load V
        times N
        save M
        load U
        save N
        go finish_pair

op_to_degrees:
        load X
        times RADIAN_IN_DEGREES
        go finish_x

op_to_radians:
        load X
        over RADIAN_IN_DEGREES
        go finish_x

; plus_whole_x: add the integer part of X.
; Corrupts: V
plus_whole_x:
        save V
        load X
        apply long_integer_part
        plus V
        done

; All is exact up to the one division.
op_to_hours:
        load X
        apply long_fraction_part
        times HUNDRED
        save U
        apply long_integer_part
        times POINT_6
        save V
        load U
        apply long_fraction_part
        plus V
        save V
        load SIX
        times SIX
        into V
        do plus_whole_x
        go finish_x

; Seconds that round to 60 are carried, and then minutes.
op_to_hms:
        load X
        apply long_fraction_part
        times SIXTY
        save U
        apply long_fraction_part
        times POINT_6
        save V
        load U
        apply long_integer_part
        plus V
        over HUNDRED
        do plus_whole_x
        apply long_round
        absolute
        save M
        times HUNDRED
        apply long_fraction_part
        go_if BELOW,POINT_6,.minutes
        load M
        plus POINT_004
        save M
.minutes:
        load M
        apply long_fraction_part
        go_if BELOW,POINT_6,.carried
        load M
        plus POINT_4
        save M
.carried:
        load M
        signed_by X
        go finish_x
