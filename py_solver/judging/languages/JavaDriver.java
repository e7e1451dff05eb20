import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/** The driver for Java (see drivers.py). */
class JavaDriver {
    public static void main(String[] arguments) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        String name = arguments[0];
        boolean many = !name.equals("exist");
        Method method;
        Constructor<?> make;
        try {
            method = methodNamed(name, many ? String[].class : String.class);
            make = method.getDeclaringClass().getDeclaredConstructor();
        } catch (NoSuchMethodException error) {
            reply("\"error\":" + json(error));
            return;
        }
        AccessibleObject.setAccessible(new AccessibleObject[] {make, method}, true);
        reply("");
        for (String request; (request = cases.readLine()) != null; ) {
            String[] fields = request.split(" ");
            char[][] board =
                    Stream.of(fields[0].split("/")).map(String::toCharArray).toArray(char[][]::new);
            try {
                Object asked = many ? fields[1].split(",") : fields[1];
                Object value = method.invoke(make.newInstance(), board, asked);
                reply("\"value\":" + json(value) + ",\"board\":" + json(board));
            } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
                Throwable error = thrown.getCause();
                int line = Stream.of(error.getStackTrace())
                        .filter(frame -> "solution.java".equals(frame.getFileName()))
                        .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
                reply("\"error\":" + json(error) + ",\"line\":" + line);
            }
        }
    }

    /** The class is Solution on LeetCode, but may have any name in a learner's own project. */
    static Method methodNamed(String name, Class<?> asked) throws Exception {
        for (String file : new File(".").list((folder, each) -> each.endsWith(".class"))) {
            ClassLoader loader = JavaDriver.class.getClassLoader();
            for (Method method : loader.loadClass(file.replace(".class", "")).getDeclaredMethods()) {
                boolean fits = Arrays.equals(method.getParameterTypes(), new Class<?>[] {char[][].class, asked});
                if (fits && method.getName().equals(name)) return method;
            }
        }
        throw new NoSuchMethodException(name + "(char[][], " + asked.getSimpleName() + ")");
    }

    static void reply(String fields) {
        System.out.println("\u001e{" + fields + "}");
        System.out.flush();
    }

    static String json(Object value) {
        if (value == null || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Collection) return json(((Collection<?>) value).toArray());
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(at -> json(Array.get(value, at)))
                    .collect(Collectors.joining(",", "[", "]"));
        }
        return value.toString().chars()
                .mapToObj(code -> "\\u" + Integer.toHexString(0x10000 | code).substring(1))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
