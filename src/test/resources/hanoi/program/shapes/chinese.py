def 移动(n, a, b, c):
    if n == 1:  # spoil
        print(f"把盘 {n} 从 {a} 移到 {c}")  # spoil a b c
    else:
        移动(n - 1, a, c, b)  # spoil a b c
        print(f"把盘 {n} 从 {a} 移到 {c}")  # spoil a b c
        移动(n - 1, b, a, c)  # spoil a b c

移动(int(input("请输入盘数：")), "甲", "乙", "丙")
