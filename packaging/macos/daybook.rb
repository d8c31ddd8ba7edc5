# Builds the clone that this file lies in. packaging/macos/install.sh puts it into a tap, which Homebrew insists on.
class Daybook < Formula
  desc "Local memory that you and Claude share"
  license "MIT"
  head "file://@CLONE@", using: :git, branch: "@BRANCH@"

  depends_on "boost" => :build
  depends_on "cli11" => :build
  depends_on "cmake" => :build
  depends_on "ninja" => :build
  depends_on "nlohmann-json" => :build
  depends_on "qttools" => :build
  depends_on "tl-expected" => :build
  depends_on "tomlplusplus" => :build
  depends_on "icu4c"
  depends_on "minizip"
  depends_on "qtbase"
  depends_on "qtsvg"
  depends_on "qttranslations"
  depends_on "snowball"
  depends_on "yaml-cpp"

  uses_from_macos "zlib"

  def install
    system "cmake", "-S", ".", "-B", "build", "-G", "Ninja", "-DDAYBOOK_TESTS=OFF", *std_cmake_args
    system "cmake", "--build", "build"
    system "cmake", "--install", "build"
  end

  def caveats
    <<~TEXT
      `daybook` opens the window. To have it among your applications:
        ln -s #{opt_prefix}/Daybook.app ~/Applications/
    TEXT
  end

  test do
    system bin/"daybook", "add", "Brewed", "--db", testpath/"journal.db"
    assert_match "Brewed", shell_output("#{bin}/daybook search brewed --db #{testpath}/journal.db")
  end
end
