; What follows from the six sums. The fitted line is y = mx + b.

macro push_sum sum
        load sum
        go finish_push
endm

op_count:       push_sum COUNT
op_sum_x:       push_sum SUM_X
op_sum_y:       push_sum SUM_Y
op_sum_xx:      push_sum SUM_XX
op_sum_yy:      push_sum SUM_YY
op_sum_xy:      push_sum SUM_XY

; spread_x, spread_y, joint_spread: n^2 times a variance, or the covariance.
; Corrupts: U
spread_x:
        load ZERO
        plus_cross_products COUNT,SUM_XX,SUM_X,SUM_X
        done
spread_y:
        load ZERO
        plus_cross_products COUNT,SUM_YY,SUM_Y,SUM_Y
        done
joint_spread:
        load ZERO
        plus_cross_products COUNT,SUM_XY,SUM_X,SUM_Y
        done

; into_m: M over the accumulator. Fails if that or the count is 0.
; Corrupts: V
into_m: go_if EQUAL,ZERO,stat_error
        save V
        load COUNT
        go_if EQUAL,ZERO,stat_error
        load M
        over V
        done
stat_error:
        apply fail_statistics

; root_of_spread: fails if it is negative.
; Corrupts: U, V
root_of_spread:
        go_if EQUAL|ABOVE,ZERO,root
        go stat_error

op_mean_x:
        load SUM_X
        go op_mean_y.mean
op_mean_y:
        load SUM_Y
.mean:  save M
        load COUNT
.ratio: do into_m
        go finish_push

op_weighted_mean:
        load SUM_XY
        save M
        load SUM_Y
        go op_mean_y.ratio

op_deviation_x:
        do spread_x
        go op_deviation_y.deviation
op_deviation_y:
        do spread_y
.deviation:
        save M
        load COUNT
        minus ONE
        times COUNT
        do into_m
        do root_of_spread
        go finish_push

op_correlation:
        do joint_spread
        save M
        do spread_x
        do root_of_spread
        save N
        do spread_y
        do root_of_spread
        times N
        go op_mean_y.ratio

op_slope:
        do joint_spread
        go op_intercept.over_spread
op_intercept:
        load ZERO
        plus_cross_products SUM_Y,SUM_XX,SUM_X,SUM_XY
.over_spread:
        save M
        do spread_x
        go op_mean_y.ratio

; Both estimates start from the means: y = (Sy spread + (n x - Sx) joint) / (n spread), and x likewise.
op_estimate_y:
        do joint_spread
        save M
        do spread_x
        save N
        times SUM_Y
        save V
        load ZERO
        plus_cross_products COUNT,X,SUM_X,ONE
.estimate:
        times M
        plus V
        save M
        load N
        times COUNT
        do into_m
        go finish_x

op_estimate_x:
        do spread_x
        go_if EQUAL,ZERO,stat_error
        save M
        do joint_spread
        save N
        times SUM_X
        save V
        load ZERO
        plus_cross_products COUNT,X,SUM_Y,ONE
        go op_estimate_y.estimate
