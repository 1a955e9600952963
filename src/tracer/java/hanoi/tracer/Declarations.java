package hanoi.tracer;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the functions and the statements of one source. */
final class Declarations extends TreeScanner<Void, Void> {
    private static final Set<String> STEPPED_OVER = Set.of("<init>", "toString", "equals", "hashCode", "compareTo");

    private final SourcePositions positions;
    private final CompilationUnitTree unit;
    private final Source source;
    private final List<Object[]> events;
    private int invocations;

    /** @param events gains the trace's event for each function that is stepped into */
    Declarations(SourcePositions positions, CompilationUnitTree unit, Source source, List<Object[]> events) {
        this.positions = positions;
        this.unit = unit;
        this.source = source;
        this.events = events;
    }

    /** A statement inside another is met later, and so takes its own lines back. */
    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree instanceof StatementTree && !(tree instanceof BlockTree)) {
            for (int line = firstLine(tree); line <= lastLine(tree); line++) {
                source.statements.put(line, firstLine(tree));
            }
        }
        return super.scan(tree, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree invocation, Void nothing) {
        invocations++;
        return super.visitMethodInvocation(invocation, null);
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        DeclaredFunction function = add(method.getName().toString(), method);
        int before = invocations;
        super.visitMethod(method, null);
        if (method.getBody() != null && !STEPPED_OVER.contains(function.name)) {
            List<? extends StatementTree> body = method.getBody().getStatements();
            boolean onlyReturns = body.size() == 1 && body.get(0) instanceof ReturnTree;
            if (!onlyReturns || invocations > before) {
                int header = method.getReturnType() == null ? function.firstLine : firstLine(method.getReturnType());
                declare(function, header, method.getParameters(), onlyReturns ? "brief" : "whole");
            }
        }
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        DeclaredFunction function = add("lambda", lambda);
        int before = invocations;
        super.visitLambdaExpression(lambda, null);
        if (invocations > before) {
            declare(function, function.firstLine, lambda.getParameters(), "lambda");
        }
        return null;
    }

    private DeclaredFunction add(String name, Tree tree) {
        DeclaredFunction function = new DeclaredFunction(name, firstLine(tree), lastLine(tree));
        source.functions.add(function);
        return function;
    }

    private void declare(DeclaredFunction function, int header, List<? extends VariableTree> parameters, String kind) {
        List<String> names = new ArrayList<>();
        for (VariableTree parameter : parameters) {
            names.add(parameter.getName().toString());
        }
        function.id = events.size();
        events.add(new Object[] {"function", function.id, source.index, header, function.name, names, kind});
    }

    private int firstLine(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(Math.max(0, positions.getStartPosition(unit, tree)));
    }

    private int lastLine(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(Math.max(0, positions.getEndPosition(unit, tree)));
    }
}
