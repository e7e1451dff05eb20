# The driver for Ruby (see drivers.py).

require "json"
require "set"
require "stringio"

module Driver
  def self.reply
    said = begin
      yield
    rescue Exception => error # Even `exit` and too deep a stack are only wrong answers.
      line = error.backtrace.join("\n")[/solution\.rb:(\d+)/, 1]
      { error: "#{error.class}: #{error.message}", line: line&.to_i }
    end
    STDOUT.puts "\x1e#{JSON.generate(said)}"
  end

  def self.run(name)
    STDOUT.sync = true
    $stdin = StringIO.new
    reply { load("./solution.rb") && {} }
    STDIN.each_line do |request|
      rows, words = request.split(" ")
      board = rows.split("/").map(&:chars)
      reply do
        home = defined?(Solution) ? Solution.new : TOPLEVEL_BINDING.receiver
        value = home.send(name, board, name == "exist" ? words : words.split(","))
        { value: value.is_a?(Set) ? value.to_a : value, board: board }
      end
    end
  end
end

Driver.run(ARGV.shift)
