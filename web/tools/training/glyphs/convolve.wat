;; The inner loop of web/picture/letters/network.ts, in SIMD, which JavaScript lacks.
;; Values are 16-bit. An input is two channels of each of a batch's eight crops, so that one
;; instruction makes eight products.
(module
  (memory (export "memory") 1)

  ;; Four outputs at one place: max(floor, bias + scale × the sum of weight × input over a window).
  ;; The window is `rows` runs of `length` bytes, `pitch` bytes apart.
  ;; `weights` holds four float scales, four float biases, then four pairs of weights an input.
  (func (export "convolve")
    (param $input i32) (param $rows i32) (param $length i32) (param $pitch i32)
    (param $weights i32) (param $output i32) (param $floor i32)
    (local $at i32) (local $end i32) (local $next i32)
    (local $low v128) (local $high v128) (local $w v128)
    (local $a0 v128) (local $b0 v128) (local $c0 v128) (local $d0 v128)
    (local $a1 v128) (local $b1 v128) (local $c1 v128) (local $d1 v128)

    (local.set $next (i32.add (local.get $weights) (i32.const 32)))
    (loop $row
      (local.set $end (i32.add (local.tee $at (local.get $input)) (local.get $length)))
      (loop $value
        (local.set $low (v128.load (local.get $at)))
        (local.set $high (v128.load offset=16 (local.get $at)))
        (local.set $w (v128.load32_splat offset=0 (local.get $next)))
        (local.set $a0 (i32x4.add (local.get $a0) (i32x4.dot_i16x8_s (local.get $w) (local.get $low))))
        (local.set $a1 (i32x4.add (local.get $a1) (i32x4.dot_i16x8_s (local.get $w) (local.get $high))))
        (local.set $w (v128.load32_splat offset=4 (local.get $next)))
        (local.set $b0 (i32x4.add (local.get $b0) (i32x4.dot_i16x8_s (local.get $w) (local.get $low))))
        (local.set $b1 (i32x4.add (local.get $b1) (i32x4.dot_i16x8_s (local.get $w) (local.get $high))))
        (local.set $w (v128.load32_splat offset=8 (local.get $next)))
        (local.set $c0 (i32x4.add (local.get $c0) (i32x4.dot_i16x8_s (local.get $w) (local.get $low))))
        (local.set $c1 (i32x4.add (local.get $c1) (i32x4.dot_i16x8_s (local.get $w) (local.get $high))))
        (local.set $w (v128.load32_splat offset=12 (local.get $next)))
        (local.set $d0 (i32x4.add (local.get $d0) (i32x4.dot_i16x8_s (local.get $w) (local.get $low))))
        (local.set $d1 (i32x4.add (local.get $d1) (i32x4.dot_i16x8_s (local.get $w) (local.get $high))))
        (local.set $next (i32.add (local.get $next) (i32.const 16)))
        (local.set $at (i32.add (local.get $at) (i32.const 32)))
        (br_if $value (i32.lt_u (local.get $at) (local.get $end))))
      (local.set $input (i32.add (local.get $input) (local.get $pitch)))
      (br_if $row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))

    (call $store (local.get $a0) (local.get $a1) (local.get $b0) (local.get $b1)
      (local.get $weights) (local.get $output) (local.get $floor))
    (call $store (local.get $c0) (local.get $c1) (local.get $d0) (local.get $d1)
      (i32.add (local.get $weights) (i32.const 8))
      (i32.add (local.get $output) (i32.const 32)) (local.get $floor)))

  ;; Scale two channels' sums, and interleave them as the next layer's input.
  (func $store
    (param $a0 v128) (param $a1 v128) (param $b0 v128) (param $b1 v128)
    (param $terms i32) (param $output i32) (param $floor i32)
    (local $a v128) (local $b v128) (local $scale v128) (local $bias v128)
    (local.set $scale (v128.load32_splat offset=0 (local.get $terms)))
    (local.set $bias (v128.load32_splat offset=16 (local.get $terms)))
    (local.set $a (i16x8.max_s (i16x8.splat (local.get $floor)) (i16x8.narrow_i32x4_s
      (i32x4.trunc_sat_f32x4_s (f32x4.add (local.get $bias)
        (f32x4.mul (local.get $scale) (f32x4.convert_i32x4_s (local.get $a0)))))
      (i32x4.trunc_sat_f32x4_s (f32x4.add (local.get $bias)
        (f32x4.mul (local.get $scale) (f32x4.convert_i32x4_s (local.get $a1))))))))
    (local.set $scale (v128.load32_splat offset=4 (local.get $terms)))
    (local.set $bias (v128.load32_splat offset=20 (local.get $terms)))
    (local.set $b (i16x8.max_s (i16x8.splat (local.get $floor)) (i16x8.narrow_i32x4_s
      (i32x4.trunc_sat_f32x4_s (f32x4.add (local.get $bias)
        (f32x4.mul (local.get $scale) (f32x4.convert_i32x4_s (local.get $b0)))))
      (i32x4.trunc_sat_f32x4_s (f32x4.add (local.get $bias)
        (f32x4.mul (local.get $scale) (f32x4.convert_i32x4_s (local.get $b1))))))))
    (v128.store offset=0 (local.get $output)
      (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $a) (local.get $b)))
    (v128.store offset=16 (local.get $output)
      (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $a) (local.get $b)))))
