A, B, C = "A", "B", "C"


def move(src, dst):
    print("Move disk from", src, "to", dst)


$functions


if __name__ == "__main__":
    $call
